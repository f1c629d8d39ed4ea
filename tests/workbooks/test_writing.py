"""What `start --notebook` writes."""

import ast
import re
import sys

import nbformat
import pytest

from mlclass import packages
from mlclass.exercises import EXERCISES, catalogue, folder, lesson
from mlclass.grader.starters import in_python_spelling
from mlclass.pages.chapter import text_of
from mlclass.pages.python_listing import find
from tests.grader.learners import rows
from tests.support import mlclass
from tests.workbooks.notebooks import new, tagged


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def code_of(notebook):
    return "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")


@pytest.mark.parametrize("exercise", EXERCISES)
def test_it_is_a_valid_notebook_in_which_everything_is_to_do(exercise, tmp_path):
    assert mlclass("start", exercise, "--notebook").exit_code == 0
    nbformat.validate(nbformat.read(tmp_path / "my-work" / exercise / f"my_{exercise}.ipynb", 4))
    graded = rows(tmp_path).values()
    assert [row["function"] for row in graded] == [task.name for task in catalogue(exercise).tasks]
    assert all(row["verdict"] == "todo" and row["cell"] for row in graded)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_it_holds_the_chapter_and_for_each_function_a_stub_a_check_hints_and_a_try(exercise):
    notebook = new(exercise)
    everything = "\n\n".join(cell.source for cell in notebook.cells)
    chapter = text_of(folder(exercise) / "README.md", for_workbook=True).partition("\n## ")[2]
    prose = re.sub(r"(?s)```python.*?```|<!-- results -->|</details>", "\n", chapter)
    for paragraph in re.split(r"\n\n+", in_python_spelling(exercise, prose)):
        assert paragraph.strip() in everything
    assert not re.search("<!--|mlclass run|--set|solution below", everything)

    for task in catalogue(exercise).tasks:
        name = task.python_name
        assert sum(f"def {name}(" in cell.source for cell in tagged(notebook, "stub")) == 1
        assert any(f"check({name}," in cell.source for cell in tagged(notebook, "check"))
        assert any(f'"{name}"' in cell.source for cell in tagged(notebook, "step"))
    hints = sum(len(task.hints) for task in catalogue(exercise).tasks)
    assert everything.count("<details><summary>Hint") >= hints
    assert notebook.cells[-1].source == "book.score()"


@pytest.mark.parametrize("exercise", EXERCISES)
def test_it_holds_no_line_of_a_solution(exercise):
    notebook = new(exercise)
    lines = {line.strip() for line in code_of(notebook).splitlines()}
    for task in catalogue(exercise).tasks:
        solution = ast.parse(find(f"{exercise}/solution.py", task.name).text)
        works = [node for node in ast.walk(solution) if type(node) in (ast.Assign, ast.Return)]
        sums = [n for n in works if any(isinstance(part, ast.BinOp) for part in ast.walk(n))]
        assert not lines & {*map(ast.unparse, sums)}
        assert not re.search(rf"\b{exercise}\.{task.python_name}\b", code_of(notebook))


@pytest.mark.parametrize("exercise", ["ex2", "ex3", "ex4", "ex5"])
def test_its_cells_call_minimize_themselves(exercise):
    assert "= minimize(" in code_of(new(exercise)).replace("return", "=")


@pytest.mark.parametrize("exercise", EXERCISES)
def test_no_cell_takes_over_a_name_that_a_later_one_needs(exercise):
    notebook = new(exercise)
    defined = ast.parse("\n".join(c.source for c in tagged(notebook, "set-up", "given", "stub")))
    kept = {getattr(node, "name", "") or ast.unparse(node).split()[0] for node in defined.body}
    for cell in tagged(notebook, "step", "example"):
        names = [node for node in ast.walk(ast.parse(cell.source)) if isinstance(node, ast.Name)]
        assert not kept & {name.id for name in names if isinstance(name.ctx, ast.Store)}


# What the cells of a workbook of format 1 call. Learners keep theirs, so these must stay.
FORMAT_1 = {
    "common.images": "display_data sample_rows",
    "ex1": "compute_cost feature_normalize",
    "ex1.figures": "OUTSIDE THETA0 THETA1 contours is_outside surface",
    "ex2.figures": "CHIPS EXAMS classes",
    "ex3": "predict",
    "ex3.figures": "predictions",
    "ex4": "reshape_weights",
    "ex5": "random_learning_curve",
    "ex5.figures": "fit_and_learning learning validation wider",
    "ex6": "email_stems linear_kernel svm_predict svm_train",
    "ex6.figures": "classes surface with_margin word_weights",
    "ex7.figures": "before_and_after components in_plane in_space progress projections recovered",
    "ex8": "multivariate_gaussian",
    "ex8.figures": "visualize_fit",
}


def test_the_helpers_that_workbooks_call_stay_and_are_documented():
    for module, names in FORMAT_1.items():
        for name in names.split():
            helper = getattr(packages.load(module), name)
            assert not callable(helper) or helper.__doc__
    for exercise in EXERCISES:
        code = code_of(new(exercise))
        for alias, module in re.findall(r'(\w+) = book.module\("(.*)"\)', code):
            assert {*re.findall(rf'(?<![\w."]){alias}\.(\w+)', code)} <= {*FORMAT_1[module].split()}
        parts = re.findall(r'book\.(?:step|lecture)\("(.*)"\)', code)
        assert {*parts} >= {part.name for part in lesson(exercise).parts if not part.lecture}


def test_start_never_overwrites_a_workbook(tmp_path):
    path = tmp_path / "my-work" / "ex1" / "my_ex1.ipynb"
    path.parent.mkdir(parents=True)
    path.write_bytes(b"half saved")
    assert "Kept your" in mlclass("start", "ex1", "--notebook").stdout
    assert path.read_bytes() == b"half saved"


def test_without_the_extra_it_writes_the_workbook_and_says_how_to_install(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "jupyterlab", None)
    result = mlclass("start", "ex2", "--notebook")
    assert (result.exit_code, '".[notebook]"' in result.output) == (0, True)
    result = mlclass("start", "ex3", "--notebook", "--open")
    assert (result.exit_code, '".[notebook]"' in result.output) == (2, True)
    assert (tmp_path / "my-work" / "ex3" / "my_ex3.ipynb").is_file()


def test_there_is_no_octave_workbook(tmp_path):
    assert mlclass("start", "ex1", "--notebook", "--lang", "octave").exit_code == 2
    assert list(tmp_path.iterdir()) == []
