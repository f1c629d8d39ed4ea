"""The code in a notebook, as Jupyter would run it."""

import json
import re
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager

from common.errors import InputError

# The magics that run or define something, as plain Python. IPython would hide them in a string.
PLAIN_FORMS = {
    r"\A(\s*)%%(time|capture|prun)\b.*": r"\1",
    r"(?m)^([ \t]*)%time +": r"\1",
    r"(?m)^%pylab\b.*": "from pylab import *; import numpy as np",
    r"(?m)^%run +(?:-\w +)*(?:\./)?(\w+)(?:\.py)?[ \t]*$": r"from \1 import *",
}


def code_cells(path: Path, text: str) -> dict[int | None, str]:
    """Plain Python, by the number of the cell."""
    try:
        notebook = json.loads(text)
        if notebook.get("nbformat", 4) < 4:
            notebook = _upgraded(text)
        numbered = enumerate(notebook["cells"], 1)
        code = {n: "".join(cell["source"]) for n, cell in numbered if cell["cell_type"] == "code"}
    except (ValueError, AttributeError, KeyError, TypeError):
        raise InputError(f"{path} is not a notebook that Jupyter could open") from None
    transformer = TransformerManager()
    return {number: _as_python(transformer, cell) for number, cell in code.items()}


def _upgraded(text: str) -> Any:
    import nbformat  # takes longer to load than a notebook takes to grade

    with warnings.catch_warnings(action="ignore"):
        try:
            return nbformat.reads(text, as_version=4)
        except nbformat.ValidationError as error:
            raise ValueError from error


def _as_python(transformer: TransformerManager, cell: str) -> str:
    for magic, plain in PLAIN_FORMS.items():
        cell = re.sub(magic, plain, cell)
    # IPython drops the blank lines at the top, but they count in the line numbers.
    blank_lines = cell[: len(cell) - len(cell.lstrip())].count("\n")
    with suppress(SyntaxError):  # which the parser then finds and reports
        return "\n" * blank_lines + transformer.transform_cell(cell)
    return cell
