"""A widget for each kind of control. Every one has a `value` to observe."""

from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets

from common.live import Choice, Control, Pad, Ratings, Text, Upload

HERE = Path(__file__).parent
WIDE = {"width": "100%", "max_width": "56em"}


class DrawingPad(anywidget.AnyWidget):
    _esm = (HERE / "pad.js").read_text(encoding="utf-8")
    value: Any = traitlets.List().tag(sync=True)  # the strokes


class RatingList(anywidget.AnyWidget):
    _esm = (HERE / "ratings.js").read_text(encoding="utf-8")
    label: Any = traitlets.Unicode().tag(sync=True)
    titles: Any = traitlets.List().tag(sync=True)
    # It travels as pairs, as JSON would turn the places into text, and sort them.
    value: Any = traitlets.Dict().tag(
        sync=True,
        to_json=lambda stars, widget: list(stars.items()),
        from_json=lambda pairs, widget: dict(pairs),
    )


class PictureButton(anywidget.AnyWidget):
    _esm = (HERE / "upload.js").read_text(encoding="utf-8")
    label: Any = traitlets.Unicode().tag(sync=True)
    value: Any = traitlets.Bytes().tag(sync=True, from_json=lambda content, widget: bytes(content))


def widget_for(control: Control) -> Any:
    match control:
        case Pad():
            return DrawingPad(value=[list(stroke) for stroke in control.start])
        case Text():
            return ipywidgets.Textarea(
                control.start, description=control.label, rows=6, layout=WIDE
            )
        case Upload():
            return PictureButton(label=control.label)
        case Ratings():
            titles = list(control.titles)
            return RatingList(label=control.label, titles=titles, value=dict(control.start))
        case Choice():
            return _chooser(control)


def _chooser(control: Choice) -> Any:
    options = [(each if isinstance(each, str) else f"{each:g}", each) for each in control.values]
    settings = {"options": options, "value": control.start, "description": control.label}
    style = {"description_width": "7.5em"}
    texts = [each for each in control.values if isinstance(each, str)]
    if any(letter.isalpha() for text in texts for letter in text):  # words, not amounts
        return ipywidgets.ToggleButtons(**settings, style={"button_width": "auto"})
    return ipywidgets.SelectionSlider(**settings, style=style, layout={"width": "27em"})
