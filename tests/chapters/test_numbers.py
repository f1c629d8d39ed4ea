"""No number in a chapter is just typed: its sums add up, and it matches what the code gives."""

import re
from contextlib import redirect_stdout
from importlib import import_module
from io import StringIO
from itertools import pairwise

import numpy as np
import pytest

from ex2.solution import sigmoid
from mlclass.exercises import EXERCISES, folder
from mlclass.grader.starters import starter_files
from mlclass.pages.chapter import text_of
from tests.chapters.worked import worked_for

NUMBER = r"\d+(?:\.\d+)?"
NOT_QUANTITIES = [
    r"```.*?```|`[^`]*`",  # code, which is run instead
    r"[_^]\{[^{}]*\}|[_^]\d",  # indices, powers and shapes under braces
    r"[Ee]xercise\s\d|\*\*\d\.\*\*|\n\d\. |BY-SA\s3\.0|1-D",
]
INTO_PYTHON = [  # in this order
    (r"\{,\}", ""),
    (r"\\end\{bmatrix\} \\begin\{bmatrix\}", "]]) @ array([["),
    (r"\\begin\{bmatrix\}", "array([["),
    (r"\\end\{bmatrix\}", "]])"),
    (r"\\\\", "], ["),
    ("&", ","),
    (r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r"((\1) / (\2))"),
    (r"\\sqrt\{([^{}]*)\}", r"sqrt(\1)"),
    (rf"\\ln ({NUMBER}|\([^()]*\))", r"log(\1)"),
    (r"\\cdot", "*"),
    (r"\^", "**"),
    ("g'", "slope"),
]
KNOWN = {"array": np.array, "sqrt": np.sqrt, "log": np.log, "g": sigmoid}
KNOWN["slope"] = lambda z: sigmoid(z) * (1 - sigmoid(z))


def chapter(exercise):
    return text_of(folder(exercise) / "README.md")


def rounds_to(value, printed):
    decimals = len(printed.partition(".")[2])
    return abs(value - float(printed)) <= (0.5 * 10**-decimals if decimals else 0) + 1e-9


def flat(values):
    if isinstance(values, list | tuple):
        return [number for each in values for number in flat(each)]
    return np.ravel(values).tolist()


def unaccounted(text, worked):
    """The printed numbers that nothing gives, and the worked ones that are not printed."""
    sections = re.split(r"(?m)^## (.+)$", text)[1:]
    assert set(worked) <= set(sections[::2])
    for title, body in zip(sections[::2], sections[1::2], strict=True):
        body = re.sub("|".join(NOT_QUANTITIES), " ", body, flags=re.DOTALL)
        printed = re.findall(f"-?{NUMBER}", body.replace("{,}", "").replace("−", "-"))
        values = [0, 1, 2, *flat(worked.get(title, []))]
        for number in printed:  # one without a sign may follow a minus
            if not any(rounds_to(v, number) or rounds_to(abs(v), number) for v in values):
                yield title, number
        for value in values:
            if not any(rounds_to(value, number) for number in [*printed, *"012"]):
                yield title, value


def equations(text):
    """Each pair of neighbouring sides that are plain arithmetic, as their values and a margin."""
    for formula in re.findall(r"\$\$?([^$]+)\$\$?", text):
        for chain in formula.split(r"\qquad"):
            texts = re.split(r"=|\\approx", chain)
            sides = [(side, value_of(side)) for side in texts if len(texts) > 1]
            for (_, left), (printed, right) in pairwise(
                each for each in sides if each[1] is not None
            ):
                decimals = max(map(len, re.findall(r"\.(\d+)", printed)), default=9)
                yield chain, left, right, 0.5 * 10**-decimals


def value_of(latex):
    for pattern, replacement in INTO_PYTHON:
        latex = re.sub(pattern, replacement, latex)
    if re.search("[A-Za-z{]", re.sub(rf"({'|'.join(KNOWN)})\(", "", latex)):
        return None
    try:
        return np.array(eval(latex.strip(), dict(KNOWN)))
    except SyntaxError:  # such as a bracket that opens on one side of a relation
        return None


def wrong_sums(text):
    return [chain for chain, a, b, margin in equations(text) if np.abs(a - b).max() > margin]


@pytest.mark.parametrize("exercise", EXERCISES)
def test_every_number_is_worked_out_by_the_code(exercise):
    assert list(unaccounted(chapter(exercise), worked_for(exercise))) == []


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_sums_add_up(exercise):
    assert len(list(equations(chapter(exercise)))) >= 9
    assert wrong_sums(chapter(exercise)) == []


def test_a_mistyped_number_is_caught():
    text, worked = chapter("ex2"), worked_for("ex2")
    assert wrong_sums(text.replace(r"0.5 \cdot 0.731", r"0.5 \cdot 0.267"))
    assert list(unaccounted(text.replace("(0.05, 0.2)", "(0.06, 0.2)"), worked))
    assert list(unaccounted(text.replace("0.6, -0.8)", "0.6, 0.8)"), worked))


@pytest.mark.parametrize("exercise", EXERCISES)
def test_each_python_example_prints_what_it_says_in_a_finished_starter(exercise):
    examples = re.findall(r"(?s)```python\n(.*?)```", chapter(exercise))
    assert examples
    for example in examples:
        names = {}
        exec(*starter_files(exercise, "python").values(), names)
        solved = vars(import_module(f"{exercise}.solution"))
        names |= {name: solved[name] for name in names if name in solved}
        with redirect_stdout(StringIO()) as output:
            exec(example, names)
        said = re.findall(f"-?{NUMBER}", " ".join(re.findall(r"print.*#(.*)", example)))
        printed = re.findall(f"-?{NUMBER}", output.getvalue())
        assert all(rounds_to(float(a), b) for a, b in zip(printed, said, strict=True)), printed
