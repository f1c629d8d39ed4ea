"""A chapter as a notebook's cells."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from common.grading.task import Task, plain_name
from common.lesson import Part
from mlclass.exercises import catalogue, folder, lesson
from mlclass.grader.starters import (
    in_python_spelling,
    python_header,
    python_stub,
    write_unless_there,
)
from mlclass.pages.chapter import FunctionText, Piece, Prose, Results, read_chapter
from mlclass.workbooks.writing.cells import cell_for, guard, names_read
from mlclass.workbooks.writing.given import Given

HOW_TO = Path(__file__).with_name("how_to.md")
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
HINT = "<details><summary>Hint {}</summary>\n\n{}\n\n</details>"
IMPORTED = 'The first cell imports it. To read a plain version, call `mlclass.explain("{}")`.'
FORMAT = {"format": 1}  # of what the cells call; a later release must still run them


class Cell(NamedTuple):
    kind: str  # also its tag in the notebook, unless it is text
    source: str


def write_workbook(exercise: str, folder: Path) -> tuple[Path, bool]:
    """Its path, and whether it was written. One that is there already is kept."""
    return write_unless_there(folder / f"my_{exercise}.ipynb", lambda: workbook(exercise).encode())


def workbook(exercise: str) -> str:
    """The text of its file. nbformat would take seconds to load, so only the tests use it."""
    cells = [_as_stored(i, cell) for i, cell in enumerate(_Writer(exercise).cells())]
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}, "mlclass": FORMAT}
    notebook = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def _as_stored(number: int, cell: Cell) -> dict[str, Any]:
    # A notebook leaves no space below a fold.
    lines = cell.source.replace("</details>\n\n", "</details><br>\n\n").splitlines(keepends=True)
    stored = {"cell_type": "markdown", "id": f"cell-{number}", "metadata": {}, "source": lines}
    if cell.kind == "text":
        return stored
    unrun: dict[str, Any] = {"execution_count": None, "outputs": []}
    return stored | {"cell_type": "code", "metadata": {"tags": [cell.kind]}} | unrun


class _Writer:
    def __init__(self, exercise: str) -> None:
        self.exercise = exercise
        self.lesson = lesson(exercise)
        self.tasks = {task.name: task for task in catalogue(exercise).tasks}
        self.stubs: set[str] = set()  # those that are written out so far
        theirs = [task.python_name for task in self.tasks.values()]
        self.given = Given(catalogue(exercise).python_helpers, theirs)
        self.steps = {}
        for part in self.lesson.parts:
            if not part.lecture:
                self.steps[part.name] = cell_for(self.lesson, part)
                for namespace in _namespaces(part):
                    self.given.add(self.steps[part.name], namespace)

    def cells(self) -> Iterator[Cell]:
        chapter = read_chapter(folder(self.exercise) / "README.md", for_workbook=True)
        (opening,) = chapter.pop("")
        assert isinstance(opening, Prose)
        parts = {part.title: part for part in self.lesson.parts}
        body = []
        for title, pieces in chapter.items():
            body.append(Cell("text", f"## {title}"))
            for piece in pieces:
                body += self._piece(piece, parts.get(title))

        title = f"# Exercise {self.exercise[2:]}: {self.lesson.title.lower()}"
        how_to = HOW_TO.read_text(encoding="utf-8")
        yield Cell("text", "\n\n".join([title, opening.text, how_to.strip()]))
        yield Cell("set-up", self._set_up())
        yield from _joined(body)
        yield Cell("text", "## Your score\n\nThis marks your functions as you last ran them.")
        yield Cell("score", "book.score()")

    def _set_up(self) -> str:
        """It also gets the given functions that have no place in the chapter."""
        given = self.given
        lines = [python_header(self.exercise, "Run this cell first."), *given.imports]
        lines += ["", "import mlclass", "", f'book = mlclass.workbook("{self.exercise}")']
        lines += ["", "# mlclass's own code. Put ? after a function's name to read about it."]
        lines += [f'{name} = book.module("{module}")' for name, module in given.modules.items()]
        lines += ["", 'plt.rcParams["figure.figsize"] = 5.4, 3.8', *given.constants]
        return "\n\n\n".join(["\n".join(lines), *given.functions.values()])

    def _piece(self, piece: Piece, part: Part | None) -> Iterator[Cell]:
        if isinstance(piece, Prose):
            yield from self._prose(piece.text)
        elif isinstance(piece, FunctionText):
            yield from self._function(piece)
        elif isinstance(piece, Results) and part:
            if part.lecture:
                yield Cell("lecture", f'book.lecture("{part.name}")')
            else:
                yield from self._step(self.steps[part.name])
            yield Cell("text", piece.caption)

    def _step(self, code: str) -> Iterator[Cell]:
        if given := self._take(names_read(code)):
            yield Cell("given", _saying_whose(f"# Given, for the cells below\n{given}"))
        yield Cell("step", _saying_whose(code))

    def _take(self, names: list[str]) -> str:
        """Those of these given functions that have no place yet, each after what it calls."""
        texts = []
        for name in names:
            if name not in self.given.general and (text := self.given.functions.pop(name, "")):
                texts += [self._take(names_read(text)), text]
        return "\n\n\n".join(filter(None, texts))

    def _prose(self, text: str) -> Iterator[Cell]:
        """Its Python examples become cells."""
        for i, each in enumerate(re.split(r"(?s)```python\n(.*?)\n```", text)):
            if i % 2 == 0:
                yield Cell("text", self._spelt(each))
            elif each.startswith("book.live"):
                yield Cell("live", each)
            else:
                used = [f for name in names_read(each) for f in self.lesson.graded_behind(name)]
                yield Cell("example", guard("book", used, each) if used else each)

    def _function(self, piece: FunctionText) -> Iterator[Cell]:
        yield Cell("text", self._spelt(f"### {piece.heading}"))
        task = self.tasks.get(piece.name)
        if not task:
            yield from self._prose(piece.text)
            yield self._given_function(piece.name)
            return
        # An example that calls the function follows its stub, with the sentence that leads to it.
        trying = re.search(rf"(?:.+\n)+\n```python\n[^`]*\b{task.python_name}\(", piece.text)
        cut = trying.start() if trying else len(piece.text)
        yield from self._prose(piece.text[:cut])
        yield from self._task(task)
        yield from self._prose(piece.text[cut:])

    def _given_function(self, name: str) -> Cell:
        """Its code, or else where that is."""
        spellings = [each for each in self.given.functions if plain_name(each) == name.lower()]
        if code := self._take(spellings):
            return Cell("given", code)
        is_imported = plain_name(name) in plain_name(" ".join(self.given.imports))
        return Cell("text", IMPORTED.format(name) if is_imported else "Its code is above.")

    def _task(self, task: Task) -> Iterator[Cell]:
        """A function that is written in two stages has one stub, and a check for each."""
        if task.name not in self.stubs:
            self.stubs.add(task.name)
            yield Cell("stub", self._spelt(python_stub(task)))
        yield Cell("check", f'mlclass.check({task.python_name}, "{task.name}")')
        hints = [HINT.format(number, _as_text(hint)) for number, hint in enumerate(task.hints, 1)]
        yield Cell("text", self._spelt("\n".join(hints)))

    def _spelt(self, text: str) -> str:
        return in_python_spelling(self.exercise, text).strip()


def _saying_whose(code: str) -> str:
    ours = dict.fromkeys(re.findall(r"\bex\d+\.\w+", code))
    return f"# These are mlclass's own functions: {', '.join(ours)}\n{code}" if ours else code


def _as_text(hint: str) -> str:
    """A hint is plain text, in which Markdown must find nothing."""
    return re.sub(r"[*_<^]", lambda sign: f"&#{ord(sign[0])};", hint)


def _namespaces(part: Part) -> list[dict[str, Any]]:
    """That of the lesson, and those of the figures that its cells take in."""
    names = part.steps.__globals__
    return [names, *(each.__globals__ for name, each in names.items() if name.startswith("draw_"))]


def _joined(cells: list[Cell]) -> Iterator[Cell]:
    """Neighbouring texts are one cell, but a section starts its own, so that it can be folded."""
    joined: list[Cell] = []
    for cell in filter(lambda cell: cell.source, cells):
        if joined and cell.kind == joined[-1].kind == "text" and not cell.source.startswith("#"):
            joined[-1] = Cell("text", f"{joined[-1].source}\n\n{cell.source}")
        else:
            joined.append(cell)
    return iter(joined)
