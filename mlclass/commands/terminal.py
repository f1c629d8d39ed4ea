"""Print results, and show progress."""

import json
import math
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from rich.console import Console
from rich.text import Text

from mlclass.display.blocks import Block, Line
from mlclass.display.plain import printable
from mlclass.display.text import as_text, renderables


def show(blocks: Iterable[Block]) -> None:
    if sys.stdout.isatty():
        console = Console(highlight=False)
        for piece in renderables(blocks):
            # Bare text may be code to paste, so only the terminal itself may fold it.
            console.print(piece, soft_wrap=isinstance(piece, Text))
    else:
        print(as_text(blocks), flush=True)


def say(text: str = "", style: str = "") -> None:
    show([Line(text, style)])


def verbatim(text: str) -> None:
    """Never folded to fit the terminal, as it is to be pasted."""
    print(printable(text), flush=True)


def print_json(data: Any) -> None:
    def finite(value: Any) -> Any:
        """JSON has no infinity or NaN, so a diverged result is null."""
        if isinstance(value, dict):
            return {key: finite(entry) for key, entry in value.items()}
        if isinstance(value, list):
            return [finite(entry) for entry in value]
        return None if isinstance(value, float) and not math.isfinite(value) else value

    print(json.dumps(finite(data), indent=1), flush=True)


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
