"""A panel, as Jupyter's widgets."""

from collections.abc import Callable, Mapping
from html import escape
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets

from common.live import Choice, Control
from mlclass.workbooks.output import Frame

WIDGET = "application/vnd.jupyter.widget-view+json"


class DrawingPad(anywidget.AnyWidget):
    _esm = Path(__file__).with_name("pad.js").read_text(encoding="utf-8")
    value: Any = traitlets.List().tag(sync=True)  # the strokes


def as_widget(
    controls: Mapping[str, Control], frame: Callable[..., Frame], first: Frame
) -> dict[str, Any]:
    """The entry of an output that makes a notebook show it."""
    inputs = {name: _input(control) for name, control in controls.items()}
    size = {"width": f"{first.width}px", "max_width": "100%", "object_fit": "contain"}
    image = ipywidgets.Image(value=first.png, layout=size)
    caption = ipywidgets.HTML()

    def show(now: Frame) -> None:
        image.value = now.png
        text = "<br>".join(map(escape, now.sentences))
        caption.value = (
            f'<div role="status" style="line-height:1.5;white-space:pre-wrap">{text}</div>'
        )

    def moved(_: Any) -> None:
        caption.value = caption.value.replace('style="', 'style="opacity:.4;', 1)  # while it trains
        show(frame(**{name: each.value for name, each in inputs.items()}))

    show(first)
    for each in inputs.values():
        each.observe(moved, "value")
    side_by_side = {"flex_flow": "row wrap", "align_items": "flex-start"}
    # Sliders go above the picture, and a pad beside it.
    has_sliders = any(isinstance(control, Choice) for control in controls.values())
    width = {"width": "100%" if has_sliders else "auto"}
    boxes = [ipywidgets.Box([*inputs.values()], layout=side_by_side | width), image]
    panel = ipywidgets.VBox([ipywidgets.Box(boxes, layout=side_by_side), caption])
    return {WIDGET: {"version_major": 2, "version_minor": 0, "model_id": panel.model_id}}


def _input(control: Control) -> Any:
    if not isinstance(control, Choice):
        return DrawingPad(value=[list(stroke) for stroke in control.start])
    options = [(each if isinstance(each, str) else f"{each:g}", each) for each in control.values]
    settings = {"options": options, "value": control.start, "description": control.label}
    style = {"description_width": "7.5em"}
    if any(letter.isalpha() for text, _ in options for letter in text):  # words, not amounts
        return ipywidgets.ToggleButtons(**settings, style={"button_width": "auto"})
    return ipywidgets.SelectionSlider(**settings, style=style, layout={"width": "27em"})
