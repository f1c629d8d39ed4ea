"""A panel, as Jupyter's widgets."""

from collections.abc import Callable, Mapping
from html import escape
from typing import Any

import ipywidgets

from common.live import Control, Pad
from mlclass.display.notebook import NO_MATHS
from mlclass.workbooks.controls import widget_for
from mlclass.workbooks.output import Frame

WIDGET = "application/vnd.jupyter.widget-view+json"


def as_widget(
    controls: Mapping[str, Control], frame: Callable[..., Frame], first: Frame
) -> dict[str, Any]:
    """The entry of an output that makes a notebook show it."""
    inputs = {name: widget_for(control) for name, control in controls.items()}
    size = {"width": f"{first.width}px", "max_width": "100%", "object_fit": "contain"}
    image = ipywidgets.Image(value=first.png, layout=size)
    caption = ipywidgets.HTML()

    def show(now: Frame) -> None:
        image.value = now.png
        text = "<br>".join(map(escape, now.sentences))
        style = "line-height:1.5;white-space:pre-wrap"
        caption.value = f'<div role="status" class="{NO_MATHS}" style="{style}">{text}</div>'

    def moved(_: Any) -> None:
        caption.value = caption.value.replace('style="', 'style="opacity:.4;', 1)  # while it trains
        show(frame(**{name: each.value for name, each in inputs.items()}))

    show(first)
    for each in inputs.values():
        each.observe(moved, "value")
    side_by_side = {"flex_flow": "row wrap", "align_items": "flex-start"}
    # A pad goes beside the picture, and all else above it.
    is_a_pad = all(isinstance(control, Pad) for control in controls.values())
    width = {"width": "auto" if is_a_pad else "100%"}
    boxes = [ipywidgets.Box([*inputs.values()], layout=side_by_side | width), image]
    panel = ipywidgets.VBox([ipywidgets.Box(boxes, layout=side_by_side), caption])
    return {WIDGET: {"version_major": 2, "version_minor": 0, "model_id": panel.model_id}}
