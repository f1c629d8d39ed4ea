"""Change solution.py mechanically. Every change that alters a result must be caught."""

import ast
import copy
import inspect
from importlib import import_module

import numpy as np
import pytest

from mlclass.exercises import EXERCISES, catalogue
from mlclass.grader.matching import Candidate
from mlclass.grader.signature import Signature
from mlclass.grader.verdict import grade_function
from mlclass.learner.function import Function
from mlclass.learner.in_process import InProcess

SWAPS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add, ast.Mult],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.Sub],
    ast.MatMult: [ast.Mult],
    ast.Pow: [ast.Mult],
    ast.USub: [ast.UAdd],
    ast.Eq: [ast.NotEq, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.GtE: [ast.Gt, ast.LtE],
}


def changes(node):
    """(field, new value) for each small change to one node."""
    if isinstance(node, ast.BinOp | ast.AugAssign | ast.UnaryOp):
        yield from (("op", kind()) for kind in SWAPS.get(type(node.op), []))
    elif isinstance(node, ast.Compare):
        yield from (("ops", [kind()]) for kind in SWAPS.get(type(node.ops[0]), []))
    elif isinstance(node, ast.Constant) and type(node.value) in (int, float):
        yield from (("value", node.value + step) for step in (1, -1))
    elif isinstance(node, ast.Constant) and node.value == "F":
        yield "value", "C"
    elif isinstance(node, ast.Slice):
        yield from ((end, None) for end in ("lower", "upper") if getattr(node, end))
    elif isinstance(node, ast.Attribute) and node.attr == "T":
        yield "attr", "real"


def mutants(module):
    source = inspect.getsource(module)
    tree = ast.parse(source)
    lines = source.partition("# The rest is given")[0].split("\n")
    # Another list of values to search through is an accepted form, if it finds as good a model.
    graded = {i for i, line in enumerate(lines, 1) if not line.startswith("VALUES =")}
    for node in [node for node in ast.walk(tree) if getattr(node, "lineno", 0) in graded]:
        for field, value in list(changes(node)):
            before = getattr(node, field)
            setattr(node, field, value)
            namespace = {}
            exec(compile(ast.fix_missing_locations(tree), "mutant", "exec"), namespace)
            yield f"line {node.lineno}: {ast.unparse(node)}", namespace
            setattr(node, field, before)


def as_in_a_starter(function):
    return Function("mutant", "Python", code=function, from_starter=True)


def outcome(function, task, case):
    return InProcess().call(as_in_a_starter(function), case.arguments, len(task.outputs), 0)


def fresh_cases(task):
    """Other numbers than the grader's, to see whether a mutant differs at all."""
    rng = np.random.default_rng(99)
    for case in task.cases:
        for size in 0.5, 1, 2:
            other = copy.deepcopy(case)
            for name, value in vars(other).items():
                if isinstance(value, np.ndarray) and value.dtype == float:
                    setattr(other, name, size * rng.normal(size=value.shape))
            yield other


def differs(function, task, case):
    ours, theirs = outcome(task.solution, task, case), outcome(function, task, case)
    if theirs.error or theirs.changed:
        return True
    if task.judge:  # any close minimum, or any sound random draw, is an accepted form
        return not np.all(task.judge(case, *theirs.values))
    pairs = zip(ours.values, theirs.values, strict=True)
    return not all(
        a.size == b.size and np.allclose(a.ravel(), b.ravel(), 1e-7, 1e-9) for a, b in pairs
    )


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("exercise", EXERCISES)
def test_every_mutant_that_changes_a_result_is_caught(exercise):
    caught, harmless, missed = 0, 0, []
    for label, namespace in mutants(import_module(f"{exercise}.solution")):
        changed = False
        for task in catalogue(exercise).tasks:
            function = namespace[task.python_name]
            candidate = Candidate(task, as_in_a_starter(function), Signature([*task.inputs]))
            grade = grade_function(InProcess(), candidate)
            if grade.verdict != "right":
                caught += 1
                break
            accepted = task.also_in_python and task.also_in_python.message in grade.message
            changed |= not accepted and any(differs(function, task, c) for c in fresh_cases(task))
        else:
            harmless += not changed
            missed += [label] * changed
    print(
        f"{exercise}: {caught} mutants caught, {harmless} change no graded result or are accepted"
    )
    assert missed == []
    assert caught > 15
