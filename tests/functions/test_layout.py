"""What the numerical code may import."""

import ast

from tests.support import ROOT


def imported_names(file):
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_an_exercise_keeps_its_fast_folder_to_itself():
    trespasses = []
    for file in [*ROOT.glob("ex*/fast/*.py"), *ROOT.glob("mlclass/fitting/*.py")]:
        owner = file.relative_to(ROOT).parts[0]
        for name in imported_names(file):
            package, *inside = name.split(".")
            if inside[:1] == ["fast"] and package not in (owner, "common"):
                trespasses.append((file, name))
    assert not trespasses
