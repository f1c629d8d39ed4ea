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
            for piece in renderables([block]):
                console.print(piece)
            lines += buffer.getvalue().splitlines()
    return "\n".join(lines)


def renderables(blocks: Iterable[Block]) -> Iterator[RenderableType]:
    for block in blocks:
        if isinstance(block, Line):
            text = Text(printable(block.text), block.style)
            yield Padding(text, (0, 0, 0, block.indent), expand=False)
        elif isinstance(block, SideBySide):
            yield from _listings(block)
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


def _listings(block: SideBySide) -> Iterator[Text]:
    """One under another, as a terminal cannot copy a single column."""
    from rich.syntax import Syntax  # slow to load

    for each in block.listings:
        yield Text(f"\n{each.title}: {each.file}", "bold")
        code = printable(each.code.rstrip())
        coloured = Syntax(code, each.lexer, theme="ansi_dark").highlight(code)
        coloured.rstrip()
        yield coloured
