"""Controls above a picture that follows them. Where there are no widgets, a still picture shows."""

from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec

from IPython.display import display

from common.lesson import Picture
from common.live import Choice, Control
from mlclass.display.blocks import Line
from mlclass.workbooks.output import as_png, show

NO_WIDGETS = "This is a still picture. For its controls, run  %pip install ipywidgets anywidget"


@dataclass(frozen=True)
class Frame:
    png: bytes
    width: int  # on the screen
    alt: str
    sentences: Sequence[str] = ()


def show_slider(label: str, pictures: Mapping[str, Picture], start: int) -> None:
    @cache
    def frame(name: str) -> Frame:
        return Frame(*as_png(pictures[name]), pictures[name].alt)

    show_panel({"name": Choice(label, [*pictures], [*pictures][start])}, frame)


def show_panel(controls: Mapping[str, Control], frame: Callable[..., Frame]) -> None:
    """`frame` takes the controls' values, by their names."""
    first = frame(**{name: control.start for name, control in controls.items()})
    # A notebook shows the richest of these that it can.
    bundle = {"image/png": b64encode(first.png).decode(), "text/plain": first.alt}
    has_widgets = find_spec("ipywidgets") and find_spec("anywidget")
    if has_widgets:
        from mlclass.workbooks.widgets import as_widget

        bundle |= as_widget(controls, frame, first)
    display(bundle, raw=True, metadata={"image/png": {"width": first.width, "alt": first.alt}})
    if not has_widgets:
        show(*map(Line, first.sentences), Line(NO_WIDGETS, "dim"))
