"""Every workbook from top to bottom, in a real kernel."""

import re

import nbformat
import pytest

from mlclass.exercises import EXERCISES, catalogue
from tests.grader.learners import rows
from tests.support import mlclass
from tests.workbooks.notebooks import (
    executed,
    filled,
    new,
    pictures_in,
    tagged,
    text_of,
    textbook,
)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_unfilled_it_runs_and_each_cell_that_waits_says_for_what(exercise, tmp_path):
    (tmp_path / f"{exercise}.py").write_text("raise SystemExit('an old starter')", encoding="utf-8")
    notebook = executed(new(exercise), tmp_path)
    names = "|".join(task.python_name for task in catalogue(exercise).tasks)
    for cell in tagged(notebook, "step", "example", "check"):
        if re.search(r"ready\(|check\(", cell.source):
            assert re.search(rf"Waiting for your.*\b({names})\b", text_of(cell)), cell.source
        assert "✓" not in text_of(cell)
    assert "These are the values to expect" in text_of(*tagged(notebook, "step"))
    assert all(pictures_in(cell) == 1 for cell in tagged(notebook, "live"))
    assert all("mlclass's own functions" in text_of(cell) for cell in tagged(notebook, "lecture"))
    assert "Warning" not in text_of(*tagged(notebook, "lecture", "live", "step"))
    assert "Score: 0 of 100\nNext: write" in text_of(notebook.cells[-1])


@pytest.mark.parametrize("exercise", EXERCISES)
def test_filled_in_it_scores_100_inside_and_through_grade(exercise, data, tmp_path, monkeypatch):
    if data:
        monkeypatch.setenv("MLCLASS_DATA", str(data))
    notebook = filled(new(exercise), textbook(exercise))
    if data:  # the lectures use nothing of the learner's, and are tested on this data elsewhere
        notebook.cells = [
            cell for cell in notebook.cells if cell not in tagged(notebook, "lecture")
        ]
    executed(notebook, tmp_path)

    assert all("✓ right" in text_of(cell) for cell in tagged(notebook, "check"))
    for cell in tagged(notebook, "step", "example"):
        assert not re.search("✗|Waiting|not right", text_of(cell)), text_of(cell)
        assert pictures_in(cell) == len(re.findall(r"plt.show|cell.draw|cell.slider", cell.source))
    assert text_of(*tagged(notebook, "step")).count("✓") >= 5
    assert "Score: 100 of 100\nNext: save" in text_of(notebook.cells[-1])

    nbformat.write(notebook, tmp_path / f"my_{exercise}.ipynb")
    assert {row["verdict"] for row in rows(tmp_path).values()} == {"right"}
    output = mlclass("grade", tmp_path).stdout
    assert "Score: 100 of 800" in output
    assert "--notebook" in output
