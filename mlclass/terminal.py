"""Show results in the terminal."""

import json
import math
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import rich.box
import rich.table
from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from common.lesson import Note, Table
from mlclass.plain import printable
from mlclass.results import LessonResult, cell_text, value_table

STYLES = {"✓": "green", "✗": "bold red"}


def console() -> Console:
    # Piped output is never folded to fit a width.
    return Console(highlight=False, width=None if sys.stdout.isatty() else 500)


def say(text: str = "", style: str = "", indent: int = 0) -> None:
    if sys.stdout.isatty():
        console().print(Padding(Text(printable(text), style), (0, 0, 0, indent), expand=False))
    else:
        print(textwrap.indent(printable(text), " " * indent), flush=True)


def print_table(columns: Sequence[str], rows: Sequence[Sequence[str | float]]) -> None:
    table = rich.table.Table(box=rich.box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    if printable("─") != "─":
        table.box = None
    for j, name in enumerate(columns):
        words = j == 0 and all(isinstance(row[0], str) for row in rows)
        table.add_column(
            Text(printable(name)), justify="left" if words else "right", overflow="fold"
        )
    for row in rows:
        table.add_row(
            *(Text(printable(text), STYLES.get(text, "")) for text in map(cell_text, row))
        )
    console().print(table)


def print_json(data: Any) -> None:
    def finite(value: Any) -> Any:
        """JSON has no infinity or NaN, so a diverged result is null."""
        if isinstance(value, dict):
            return {key: finite(entry) for key, entry in value.items()}
        if isinstance(value, list):
            return [finite(entry) for entry in value]
        return None if isinstance(value, float) and not math.isfinite(value) else value

    print(json.dumps(finite(data), indent=1), flush=True)


def show(result: LessonResult) -> None:
    say(f"{result.name}: {result.title}", "bold underline")
    for line in [dataset.description for dataset in result.datasets] + result.notes:
        say(line, "dim")
    for part in result.parts:
        blocks = [block for block in part.blocks if isinstance(block, list | Table | Note)]
        if blocks:
            say(f"\n{part.title} [{part.name}{', from the lectures' * part.lecture}]", "bold")
        for block in blocks:
            if isinstance(block, Note):
                say(block.text, "italic")
            elif isinstance(block, Table):
                say(block.title)
                print_table(block.columns, block.rows)
            else:
                print_table(*value_table(block))
    say()


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """A spinner on a terminal, and a function to change its text. It also announces compiling."""
    if not sys.stderr.isatty():
        yield lambda text: None
        return
    with Console(stderr=True).status("Starting", spinner="line") as status:
        from numba.core import event

        doing = ["Starting"]

        def update(text: str) -> None:
            doing[0] = printable(text)
            status.update(Text(doing[0]))

        class Compiling(event.Listener):
            def on_start(self, _: Any) -> None:
                status.update(Text(f"{doing[0]} (compiling; only the first run needs this)"))

            def on_end(self, _: Any) -> None:
                pass

        with event.install_listener("numba:compile", Compiling()):
            yield update
