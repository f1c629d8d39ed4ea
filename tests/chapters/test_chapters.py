"""What every chapter has, and that its commands work as typed."""

import re
import shlex
import xml.etree.ElementTree as xml

import pytest

from mlclass.exercises import EXERCISES, ROOT, catalogue, folder, lesson
from mlclass.pages.chapter import Results, functions_in, read_chapter, text_of
from mlclass.pages.markup import to_html
from tests.support import mlclass

TEXTS = [*(folder(e) / "README.md" for e in EXERCISES), *(ROOT / "mlclass").glob("*/*.md")]


@pytest.mark.parametrize("path", TEXTS, ids=lambda path: path.parent.name)
@pytest.mark.parametrize("for_workbook", [False, True])
def test_every_formula_becomes_valid_mathml(path, for_workbook):
    html = to_html(text_of(path, for_workbook))
    formulas = re.findall("<math.*?</math>", html, re.DOTALL)
    assert formulas
    assert "$" not in re.sub(r"<(code|pre).*?</\1>", "", html, flags=re.DOTALL)
    for formula in formulas:
        assert "\\" not in "".join(xml.fromstring(formula).itertext())  # an unknown command


@pytest.mark.parametrize("exercise", EXERCISES)
def test_each_part_has_one_place_for_its_results_in_the_lessons_order(exercise):
    sections = read_chapter(folder(exercise) / "README.md")
    places = [title for title in sections for each in sections[title] if type(each) is Results]
    assert places == [part.title for part in lesson(exercise).parts]


@pytest.mark.parametrize("exercise", EXERCISES)
def test_it_ends_with_questions_whose_answers_are_folded(exercise):
    title, (prose,) = read_chapter(folder(exercise) / "README.md").popitem()
    questions = re.split(r"\*\*\d\.\*\*", prose.text)[1:]
    assert title == "Questions"
    assert len(questions) >= 5
    assert all(re.search(r"(?s)<details><summary>.{100,}</details>", each) for each in questions)


@pytest.mark.parametrize("exercise", EXERCISES)
def test_explain_shows_every_function_in_plain_text(exercise):
    functions = functions_in(folder(exercise) / "README.md")
    assert {task.name for task in catalogue(exercise).tasks} <= {each.name for each in functions}
    for each in functions:
        output = mlclass("explain", each.name, "--ex", exercise).stdout
        (file,) = folder(exercise).glob(f"*/{each.name}.m")
        assert file.read_text(encoding="utf-8") in output
        assert each.summary in output
        assert "$" not in each.summary
        assert "The Octave is our own" in output


def test_explain_takes_either_spelling_and_shows_the_loop_in_place_of_the_kernel():
    output = mlclass("explain", "nn_cost_function").stdout
    assert output == mlclass("explain", "nnCostFunction").stdout
    assert "@njit" in output
    assert "@kernel" not in output
    assert str(ROOT / "ex4" / "fast" / "kernel.py") in output


def test_every_suggested_setting_works(data):
    text = "".join(path.read_text(encoding="utf-8") for path in TEXTS)
    commands = re.findall(r"`mlclass (run [^`]*--set[^`]*) --open`", text)
    assert "".join(commands).count("--set") == text.count("--set") > 3
    for command in commands:
        result = mlclass(*shlex.split(command), "--no-figures", *(["--data", data] if data else []))
        assert result.exit_code == 0
        assert not re.search("diverge|stopped short", result.stdout)
