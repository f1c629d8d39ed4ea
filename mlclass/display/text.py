"""Blocks for a terminal, or as plain text. Pictures are left out."""

import io
import textwrap
from collections.abc import Iterable, Iterator

import rich.box
import rich.table
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.text import Text

from common.lesson import Table
from mlclass.display.blocks import Block, Line, SideBySide, cell_text
from mlclass.display.plain import printable

STYLES = {"✓": "green", "✗": "bold red"}


def as_text(blocks: Iterable[Block]) -> str:
    """Never folded to fit a width, and without colours."""
    lines = []
    for block in blocks:
        if isinstance(block, Line):
            lines.append(textwrap.indent(printable(block.text), " " * block.indent))
        elif isinstance(block, SideBySide):
            for each in block.listings:
                lines.append(printable(f"\n{each.title}: {each.file}\n{each.code.rstrip()}"))
        else:
            buffer = io.StringIO()
            console = Console(file=buffer, width=500, force_terminal=False, force_jupyter=False)
            for piece in renderables([block], console.width):
                console.print(piece)
            lines += buffer.getvalue().splitlines()
    return "\n".join(lines)


def renderables(blocks: Iterable[Block], width: int) -> Iterator[RenderableType]:
    for block in blocks:
        if isinstance(block, Line):
            text = Text(printable(block.text), block.style)
            yield Padding(text, (0, 0, 0, block.indent), expand=False)
        elif isinstance(block, SideBySide):
            yield from _listings(block, width)
        elif isinstance(block, Table):
            if block.title:
                yield Text(printable(block.title))
            yield _table(block)


def _table(block: Table) -> rich.table.Table:
    box = rich.box.SIMPLE_HEAD if printable("─") == "─" else None
    table = rich.table.Table(box=box, show_edge=False, pad_edge=False)
    for j, name in enumerate(block.columns):
        words = j == 0 and all(isinstance(row[0], str) for row in block.rows)
        justify = "left" if words else "right"
        table.add_column(Text(printable(name)), justify=justify, overflow="fold")  # type: ignore[arg-type]
    for row in block.rows:
        table.add_row(
            *(Text(printable(text), STYLES.get(text, "")) for text in map(cell_text, row))
        )
    return table


def _listings(block: SideBySide, width: int) -> Iterator[RenderableType]:
    from rich.syntax import Syntax  # slow to load

    titles = [f"\n{each.title}: {each.file}" for each in block.listings]
    code = [
        Syntax(printable(each.code.rstrip()), each.lexer, theme="ansi_dark", word_wrap=True)
        for each in block.listings
    ]
    needed = sum(max(map(len, each.code.splitlines())) + 2 for each in block.listings)
    if len(code) > 1 and needed <= width:
        table = rich.table.Table(*titles, box=None, pad_edge=False)
        table.add_row(*code)
        yield table
    else:
        for title, each in zip(titles, code, strict=True):
            yield Text(title, "bold")
            yield each
