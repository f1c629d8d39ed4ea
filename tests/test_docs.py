"""The manual's examples run, and what it shows is what the program does."""

import inspect
import re
import shlex
from importlib import import_module

import numpy as np
import pytest

from common.data import SOURCES
from mlclass.cli import main
from mlclass.exercises import EXERCISES, catalogue, lesson
from tests.grader.learners import edited, style, write
from tests.support import ROOT, mlclass

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(text):
    return re.findall(r"^```(\w+)\n(.*?)^```", text, flags=re.MULTILINE | re.DOTALL)


def words(text):
    return " ".join(text.split())


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run(page):
    for language, code in blocks(read(page)):
        if language == "python":
            exec(code, {})
        for line in code.splitlines() if language == "console" else []:
            _, _, *arguments = shlex.split(line, comments=True)
            # Untouched starters earn no points, which is status 1.
            assert mlclass(*arguments).exit_code == (arguments[0] == "grade"), line


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_to_a_file_and_a_heading(page):
    for file, anchor in re.findall(r'(?:\]\(|src=")([\w./-]*)(?:#([\w-]+))?[)"]', read(page)):
        target = page.parent / file if file else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.+)", read(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


@pytest.mark.parametrize(
    ("command", "page"),
    [("run", "running"), ("grade", "grading"), ("start", "workbooks grading"), ("fit", "fit")],
)
def test_every_option_is_described(command, page):
    text = " ".join(read(f"docs/{name}.md") for name in page.split())
    options = {name for parameter in main.commands[command].params for name in parameter.opts}
    assert {name for name in options if name[0] == "-"} <= set(re.findall(r"--[\w-]+", text))


def rows_about(exercise, page):
    """The lines of the page's tables that begin with this exercise."""
    return "\n".join(re.findall(rf"^\| {exercise} \|.*", read(page), re.MULTILINE))


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_tables_have_the_settings_points_and_experiments(exercise):
    limits = lesson(exercise).limits
    settings = {name for part in lesson(exercise).parts for name in part.settings}
    listed = re.findall(r"`(\w+)`(?: \(([\d,]+)\))?", rows_about(exercise, "docs/running.md"))
    assert {name: limit.replace(",", "") for name, limit in listed} == {
        name: str(limits.get(name, "")) for name in settings
    }

    listed = re.findall(r"`(\w+)` ?(\d*)", rows_about(exercise, "docs/grading.md"))
    assert {name: int(points or 0) for name, points in listed} == {
        task.name: task.points for task in catalogue(exercise).tasks
    }

    listed = re.findall(rf"{exercise} \| `(\w+)`", rows_about(exercise, "docs/workbooks.md"))
    assert set(listed) == set(import_module(f"{exercise}.live").EXPERIMENTS)


def test_every_data_file_is_described():
    described = set(re.findall(r"`([\w.]+)`", read("docs/running.md")))
    assert {file for source in SOURCES.values() for file in source.files} <= described


def test_the_output_that_is_shown_is_real(tmp_path):
    output = mlclass("run", "ex2", "--part", "reg-train", "--no-figures").stdout
    assert words(dict(blocks(read("README.md")))["text"]) in words(output)
    slip = "sigmoid_gradient(z2)", "sigmoid(z2) * (1 + sigmoid(z2))"
    files = {"my_ex4.py": edited(style("plain_python"), "nn_cost_function", *slip)["work.py"]}
    output = mlclass("grade", write(tmp_path, files), "--ex", "ex4").stdout
    assert words(dict(blocks(read("docs/grading.md")))["text"]) in words(output)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_every_public_function_is_listed_with_its_arguments(exercise):
    package = import_module(exercise)
    listed = dict(
        re.findall(rf"^\| `{exercise}\.(\w+)\((.*)\)`", read("docs/python.md"), re.MULTILINE)
    )
    assert sorted(listed) == package.__all__
    for name, arguments in listed.items():
        parameters = inspect.signature(getattr(package, name)).parameters.values()
        positional = [p.name for p in parameters if p.kind != p.KEYWORD_ONLY]
        assert re.findall(r"(?:^|, )([A-Za-z]\w*)", arguments) == positional


TRAPS = read("docs/octave-to-python.md")
PAIRS = re.findall(r"^\| (.+?) \| `(.+?)` \| `(.+?)` \|", TRAPS, re.MULTILINE)
PAIRS += [
    (what, f"r = {in_octave}", f"r = {in_python}")
    for what, in_python, in_octave in re.findall(
        r"^\| ([^$|]+) \| `(.+?)` \| `(.+?)` \|",
        read("mlclass/pages/introduction.md"),
        re.MULTILINE,
    )
]


@pytest.mark.parametrize(("trap", "in_octave", "in_python"), PAIRS, ids=[pair[0] for pair in PAIRS])
def test_both_snippets_give_the_same_result(trap, in_octave, in_python, octave):
    set_up, namespace = dict(blocks(TRAPS)), {}
    exec(set_up["python"] + in_python, namespace)
    octave.call("ex1", "evalin", "base", f"clear r; {set_up['matlab']} {in_octave};", outputs=0)
    expected = np.squeeze(octave.call("ex1", "evalin", "base", "full(r)"))
    assert np.shape(namespace["r"]) == expected.shape
    assert namespace["r"] == pytest.approx(expected, abs=1e-6 if trap == "`fminunc`" else 1e-12)
