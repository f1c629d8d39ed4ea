"""Sets of solutions in the styles that learners write, unpacked from styles/."""

import json
import re
from pathlib import Path

import nbformat

from mlclass.grader.discovery import find_work
from mlclass.grader.grading import grade_copy
from tests.support import mlclass

STYLES = Path(__file__).parent / "styles"


def style(name):
    """Its files, by name. Those in styles/exN/ add to them."""
    files = {}
    for path in sorted(STYLES.rglob(f"{name}.txt"), key=lambda path: (len(path.parts), path)):
        pieces = re.split(r"^=== (.+)\n", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]
        for file, text in zip(pieces[::2], pieces[1::2], strict=True):
            files[file] = files.get(file, "") + text
    return files


def write(folder, files, encoding="utf-8", newline="\n"):
    for name, text in files.items():
        if name.endswith(".ipynb"):
            cells = [nbformat.v4.new_code_cell(code) for code in text.split("--- cell\n")]
            notes = nbformat.v4.new_markdown_cell("Notes")
            text = nbformat.writes(nbformat.v4.new_notebook(cells=[notes, *cells]))
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding=encoding, newline=newline)
    return folder


def rows(path, *options):
    """What `grade --json` says, by exercise and function."""
    result = mlclass("grade", path, "--json", *options)
    return {(row["exercise"], row["function"]): row for row in json.loads(result.stdout)}


def grade_one(folder, exercise, name):
    (copy,) = find_work(folder, [exercise]).copies
    (grade,) = grade_copy(copy, only=name).grades
    return grade


def edited(files, name, old, new):
    """The files with one edit, made in the named function."""
    for file, text in files.items():
        header = re.search(rf"^(def |function .*= ?){name}\(", text, flags=re.MULTILINE)
        if header and old in text[header.start() :]:
            start = header.start()
            return files | {file: text[:start] + text[start:].replace(old, new, 1)}
    raise LookupError(old)


def verdicts(path, *options):
    """Those of the functions that were found, by "exercise.function"."""
    found = {key: row for key, row in rows(path, *options).items() if row["file"]}
    return {".".join(key): row["verdict"] for key, row in found.items()}
