"""Rules of the design that import-linter cannot state."""

import ast
import re

import pytest

from mlclass.exercises import EXERCISES, catalogue
from tests.support import ROOT


def nodes(*folders):
    for folder in folders:
        for file in (ROOT / folder).rglob("*.py"):
            yield from ((file, node) for node in ast.walk(ast.parse(file.read_bytes())))


@pytest.mark.parametrize("exercise", EXERCISES)
def test_an_exercise_uses_only_the_public_functions_and_solutions_of_others(exercise):
    for file, node in nodes(exercise):
        if isinstance(node, ast.ImportFrom) and re.match(rf"(?!{exercise})ex\d\.", node.module):
            assert node.module.endswith(".loops" if file.stem == "loops" else ".solution"), file


def test_the_grader_names_no_function_of_the_course():
    tasks = [task for exercise in EXERCISES for task in catalogue(exercise).tasks]
    names = {name for task in tasks for name in (task.name, *task.inputs, *task.outputs)}
    for file, node in nodes("mlclass/grader"):
        assert not (isinstance(node, ast.Constant) and node.value in {*names, *EXERCISES}), file


def test_only_commands_print_or_exit():
    debugging = {"live.py": ["print"], "python_in_the_open.py": ["print", "sys.exit"]}
    for file, node in nodes("mlclass", "common", *EXERCISES):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in debugging.get(file.name, []):
            continue  # whose whole job is to show a call as it runs
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("print", "sys.exit"):
            assert file.parent.name == "commands" or file.name == "cli.py", file


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_chapter_opens_with_a_true_map(exercise):
    opening = (ROOT / exercise / "README.md").read_text(encoding="utf-8").partition("\n## ")[0]
    there = {path.name for path in (ROOT / exercise).iterdir() if path.name[0] not in "_R."}
    assert set(re.findall(r"\]\(([\w.]+)/?\)", opening)) == there
    assert all(f"`{task.name}`" in opening for task in catalogue(exercise).tasks)
