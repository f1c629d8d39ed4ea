"""The study notes in each README.md, cut at their headings and typeset."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin


@dataclass(frozen=True)
class Section:
    text: str
    functions: dict[str, str]  # the text under each "### `octaveName`" heading


def read_notes(path: Path) -> dict[str, Section]:
    """The sections by their "## " headings. The opening text is under ""."""
    opening = path.read_text(encoding="utf-8").partition("\n")[2]
    sections = {}
    for title, body in _cut(opening, r"^## (.+)$").items():
        functions = _cut(body, r"^### `(\w+)`$")
        text = functions.pop("").partition("<!--")[0]  # a map of the folder follows that
        sections[title] = Section(text.strip(), functions)
    return sections


def to_html(text: str) -> Markup:
    return Markup(_markdown.render(text))


def _cut(text: str, heading: str) -> dict[str, str]:
    pieces = ["", *re.split(heading, text, flags=re.MULTILINE)]
    return {title: body.strip() for title, body in zip(pieces[::2], pieces[1::2], strict=True)}


def _typeset(latex: str, options: dict[str, Any]) -> str:
    mathml = convert(latex, display="block" if options["display_mode"] else "inline")
    return mathml.replace("<mi>ln</mi>", '<mo lspace=".2em" rspace=".2em">ln</mo>')  # not "lnh"


_markdown = MarkdownIt().enable("table").use(dollarmath_plugin, renderer=_typeset)
