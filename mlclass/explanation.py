"""A function's notes, formula and source code, in the terminal."""

import re
import sys

from rich.syntax import Syntax
from rich.table import Table

from mlclass.exercises import EXERCISES, catalogue, find_tasks, folder
from mlclass.pages.listings import Listing, listings, same_name
from mlclass.pages.notes import read_notes
from mlclass.plain import printable
from mlclass.terminal import console, say


def explain(function: str, only: str | None) -> None:
    notes = {
        (exercise, name): text
        for exercise in EXERCISES
        for section in read_notes(folder(exercise) / "README.md").values()
        for name, text in section.functions.items()
    }
    found = [key for key in notes if same_name(key[1], function) and only in (None, key[0])]
    for exercise, name in found or [(ex, task.name) for ex, task in find_tasks(function, only)]:
        say(f"{name} ({exercise})", "bold underline")
        # A terminal cannot typeset the notes' formula, so it gets the starter's plain one.
        say(" ".join(re.sub(r"(?s)\$\$.*?\$\$", "", notes[exercise, name]).split()))
        for task in catalogue(exercise).tasks:
            if task.name == name:
                say("\n" + re.sub(r"\n +", "\n", task.about), indent=2)
        sources = listings(exercise, name)
        _show(sources[:2])
        _show(sources[2:])
        say()


def _show(sources: list[Listing]) -> None:
    titles = [f"\n{source.title}: {source.file}" for source in sources]
    if not sys.stdout.isatty():
        for title, source in zip(titles, sources, strict=True):
            say(f"{title}\n{source.code.rstrip()}")
        return
    code = [
        Syntax(printable(source.code.rstrip()), source.lexer, theme="ansi_dark", word_wrap=True)
        for source in sources
    ]
    width = sum(max(map(len, source.code.splitlines())) + 2 for source in sources)
    if len(sources) > 1 and width <= console().width:
        table = Table(*titles, box=None, pad_edge=False)
        table.add_row(*code)
        console().print(table)
    else:
        for title, each in zip(titles, code, strict=True):
            say(title, "bold")
            console().print(each)
