"""Workbooks as a learner would fill them in, run in a real kernel."""

import ast
import re

import nbformat
from nbclient import NotebookClient

from mlclass.workbooks.writing.notebook import workbook
from tests.grader.learners import style


def textbook(exercise):
    """Right functions by their names, written from the formulas with no care for rounding."""
    source = style("plain_python")["work.py"].replace("jac=True).x)", "jac=True, method='CG').x)")
    found = {}
    for node in ast.parse(source).body[3:]:
        text = ast.get_source_segment(source, node)
        found[re.search(r"(?:def )?(\w+)", text)[1]] = text
    if exercise == "ex3":
        found["predict"] = found["predict_nn"].replace("predict_nn", "predict")
        helpers = [found[name] for name in ("cost_function", "cost_function_reg")]
        found["lr_cost_function"] = "\n\n".join([*helpers, found["lr_cost_function"]])
    return found


def new(exercise):
    return nbformat.reads(workbook(exercise), as_version=4)


def tagged(notebook, *tags):
    return [cell for cell in notebook.cells if {*cell.metadata.get("tags", [])} & {*tags}]


def filled(notebook, functions):
    for cell in tagged(notebook, "stub"):
        cell.source = functions.get(re.match(r"def (\w+)", cell.source)[1], cell.source)
    return notebook


def executed(notebook, folder, **options):
    resources = {"metadata": {"path": str(folder)}}
    return NotebookClient(notebook, timeout=300, resources=resources, **options).execute()


def text_of(*cells):
    """All that they showed in words."""
    outputs = [output for cell in cells for output in cell.outputs]
    return "\n".join(
        each.get("text") or each.get("data", {}).get("text/plain", "") for each in outputs
    )


def pictures_in(cell):
    return sum("image/png" in output.get("data", {}) for output in cell.outputs)
