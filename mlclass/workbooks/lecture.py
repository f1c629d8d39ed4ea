"""An experiment from the lectures, in a workbook."""

from collections.abc import Mapping

from common.lesson import Note, Picture, Slider, Table
from mlclass import interface
from mlclass.display.blocks import Line
from mlclass.pages.numbers import in_short
from mlclass.workbooks.output import show, show_picture
from mlclass.workbooks.panel import show_slider


def show_lecture(exercise: str, part: str, settings: Mapping[str, float]) -> None:
    """Its figures and its main numbers, as on the page."""
    (result,) = interface.run(exercise, part=part, mine=None, data=None, **settings).parts
    for item in result.items:
        if isinstance(item, Picture):
            show_picture(item)
        elif isinstance(item, Slider):
            show_slider(item.label, item.steps, item.start)
        elif isinstance(item, Table):
            show(item)
    lines = []
    for lead in result.comparison.leads:
        name = f"{lead.name} ({lead.label})" if lead.label else lead.name
        lines.append(Line(f"{name}: {in_short(lead.number)}"))
    lines += [Line(each.text, "italic") for each in result.items if isinstance(each, Note)]
    show(*lines, Line("From the lectures, with mlclass's own functions.", "dim"))
