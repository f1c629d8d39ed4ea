"""Controls above a picture that follows them. Where there are no widgets, a still picture shows."""

from collections.abc import Callable, Mapping
from functools import cache
from importlib.util import find_spec

from common.lesson import Picture
from common.live import Choice, Control
from mlclass.display.blocks import Line
from mlclass.workbooks.output import Frame, as_frame, show, show_frame

# Widgets are not saved with a notebook, and JupyterLab then shows an error in their place.
ASLEEP = "If there are no controls above, or they do nothing, run the workbook again up to here."
NO_WIDGETS = "This is a still picture. For its controls, run  %pip install ipywidgets anywidget"


def show_slider(label: str, pictures: Mapping[str, Picture], start: int) -> None:
    names = [*pictures]
    frame = cache(lambda name: as_frame(pictures[name]))
    show_panel({"name": Choice(label, names, names[min(start, len(names) - 1)])}, frame)


def show_panel(controls: Mapping[str, Control], frame: Callable[..., Frame]) -> None:
    """`frame` takes the controls' values, by their names."""
    first = frame(**{name: control.start for name, control in controls.items()})
    if find_spec("ipywidgets") and find_spec("anywidget"):
        from mlclass.workbooks.widgets import as_widget

        show_frame(first, as_widget(controls, frame, first))
        show(Line(ASLEEP, "dim"))
    else:
        show_frame(first)
        show(*map(Line, first.sentences), Line(NO_WIDGETS, "dim"))
