"""What the small edits need to know of Python and of Octave."""

from collections.abc import Sequence
from dataclasses import dataclass

NUMBER = r"(?:\d+\.\d+|\d+|\.\d+)(?:[eE][-+]?\d+)?"
USUAL_NUMBERS = [0, 1, 2, 0.5, ":", -99]  # the last is a start for a running maximum
NAME = r"[^\W\d]\w*"


@dataclass(frozen=True)
class Language:
    token: str  # a pattern
    operators: Sequence[str]  # that stand between two values
    alike: Sequence[str]  # each is a group of words or signs that are taken for each other
    wrappers: Sequence[str]  # what may be missing around a value
    power: str
    nothing: str  # a statement that does nothing


ALIKE = (
    "+ -",
    "+= -= =",
    "*= /= =",
    "> >= < <= == !=",
    "sum mean",
    "log log10 log2 exp",
    "ones zeros",
    "max min",
    "std var mean",
    "rand randn",
)
# fmt: off
PYTHON = Language(
    token=rf"""'[^']*'|"[^"]*"|{NAME}|{NUMBER}|\*\*|//|[-+*/=<>!]=|\S""",
    operators=["+", "-", "*", "/", "@", "**", "//", "^"],
    alike=[
        *ALIKE,
        "* / @ +", "// /", "'F' 'C'", "True False", "argmax argmin max",
        "dot multiply outer", "hstack vstack", "c_ r_", "square sqrt abs", "log log1p",
    ],
    wrappers=[
        "{}.T", "{}[1:]", "{}[:, 1:]", "{}[0]", "{}.copy()", "({} ** 2)", "(-{})", "(1 - {})",
        "({} + 1)", "({} - 1)", "_np.sum({})", "_np.ravel({})", "{}.reshape(-1, 1)",
        "{}.astype(float)", "(1 / (1 + _np.exp(-{})))", "_np.log({})", "_np.exp({})",
        "_np.insert({}, 0, 1, axis=-1)", "_np.linalg.pinv({})", "len({})",
    ],
    power="**",
    nothing="pass",
)
OCTAVE = Language(
    token=rf""""[^"]*"|(?<![\w)\]}}.'])'[^']*'|{NAME}|{NUMBER}|\.[*/^']|[-+*/=<>!~]=|\S""",
    operators=["+", "-", "*", "/", ".*", "./", "^", ".^", "\\"],
    alike=[
        *ALIKE,
        "* / .* +", ".* ./ +", "./ /", ".^ .*", "== ~=", ", ;", "rows columns numel length size",
    ],
    wrappers=[
        "{}'", "{}(2:end)", "{}(:, 2:end)", "{}(:)", "({} .^ 2)", "(-{})", "(1 - {})",
        "({} + 1)", "({} - 1)", "sum({})", "(1 ./ (1 + exp(-{})))", "log({})", "exp({})",
        "[ones(rows({0}), 1), {0}]", "[1; {}]", "pinv({})", "rows({})",
    ],
    power=".^",
    nothing="1",
)
# fmt: on
LANGUAGES = {"Python": PYTHON, "Octave": OCTAVE}
