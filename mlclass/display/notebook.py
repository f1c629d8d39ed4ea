"""Blocks as HTML for a notebook. All text is escaped, and the colours suit light and dark."""

from base64 import b64encode
from collections.abc import Iterable
from html import escape

from common.lesson import Picture, Table
from mlclass.display.blocks import Block, Line, Listing, SideBySide, cell_text
from mlclass.pages.drawing import draw

CSS = {
    "bold": "font-weight:bold",
    "italic": "font-style:italic",
    "underline": "font-size:1.15em",
    "dim": "opacity:.7",
    "green": "color:#1a9850",
    "red": "color:#e0452b",
    "yellow": "color:#b8860b",
}
CELL = "padding:.4em .6em;white-space:nowrap"
MARKS = {"✓": CSS["green"], "✗": CSS["red"]}
# The classes stop a notebook from typesetting whatever lies between two dollar signs.
NO_MATHS = "tex2jax_ignore mathjax_ignore"
FRAME = f'<div class="{NO_MATHS}" style="font-family:monospace">{{}}</div>'


def as_html(blocks: Iterable[Block]) -> str:
    return FRAME.format("".join(map(_html, blocks)))


def _html(block: Block) -> str:
    if isinstance(block, Line):
        style = [CSS[word] for word in block.style.split()]
        style += ["white-space:pre-wrap", f"margin-left:{block.indent}ch"]
        return f'<div style="{";".join(style)}">{escape(block.text) or " "}</div>'
    if isinstance(block, SideBySide):
        listings = "".join(map(_listing, block.listings))
        return f'<div style="display:flex;flex-wrap:wrap;gap:1em 3em;margin:1em 0">{listings}</div>'
    if isinstance(block, Picture):
        source = f"data:image/png;base64,{b64encode(draw(block)).decode()}"
        size = "max-height:26em;max-width:100%"
        return f'<div><img src="{source}" alt="{escape(block.alt)}" style="{size}"></div>'
    return _table(block)


def _listing(listing: Listing) -> str:
    title = f"<b>{escape(listing.title)}</b> {escape(listing.file)}"
    return f"<div>{title}<pre>{escape(listing.code)}</pre></div>"


def _table(table: Table) -> str:
    rows = ["".join(f'<th style="{CELL}">{escape(name)}</th>' for name in table.columns)]
    for row in table.rows:
        cells = map(cell_text, row)
        rows.append(
            "".join(f'<td style="{CELL};{MARKS.get(c, "")}">{escape(c)}</td>' for c in cells)
        )
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    scrolling = "max-height:32em;overflow:auto;width:fit-content;max-width:100%"
    framed = f'<div style="{scrolling}"><table style="margin-left:0">{body}</table></div>'
    return f"<div>{escape(table.title)}</div>{framed}"
