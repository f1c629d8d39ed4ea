"""Cut Octave code into statements.

The kept parsers are for MATLAB, and stop at Octave's +=, !, # and endfor. Little is needed here:
where each statement begins and ends.
"""

import re
from collections.abc import Iterator

from mlclass.learner.octave_functions import TEXT_OR_COMMENT

TOKEN = re.compile(r"[A-Za-z_]\w*|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|\S|\n")
TAKES_AN_EXPRESSION = {"if", "elseif", "while", "until", "for", "parfor", "switch", "case"}
STANDS_ALONE = {"else", "do", "try", "otherwise", "unwind_protect", "unwind_protect_cleanup"}


def blanked(text: str, keep_strings: bool = False) -> str:
    """The same length, with spaces for comments and continuations, and 0s for strings."""

    def blank(found: re.Match[str]) -> str:
        if found[0][0] in "'\"":
            return found[0] if keep_strings else "0" * len(found[0])
        return " " * len(found[0])

    return TEXT_OR_COMMENT.sub(blank, text)


def statements(code: str) -> Iterator[tuple[int, int]]:
    """The start and the end of each statement in blanked code."""
    tokens: list[re.Match[str]] = []
    depth = 0
    for token in TOKEN.finditer(code + "\n"):
        separates = depth == 0 and token[0] in ",;\n"
        if tokens and depth == 0 and (separates or _begins_another(tokens, token[0])):
            yield tokens[0].start(), tokens[-1].end()
            tokens = []
        if not separates:
            tokens.append(token)
            depth = max(0, depth + (token[0] in "([{") - (token[0] in ")]}"))


def unclosed_bracket(text: str) -> int:
    """Its line, or 0. Octave itself notices only when it gets to the end of the file."""
    opened = []
    for bracket in re.finditer(r"[()\[\]{}]", blanked(text)):
        if bracket[0] in "([{":
            opened.append(bracket.start())
        elif opened:
            opened.pop()
    return text.count("\n", 0, opened[0]) + 1 if opened else 0


def _begins_another(tokens: list[re.Match[str]], word: str) -> bool:
    """As in `if (x > 0) y = 1`, where no comma follows the condition."""
    first = tokens[0][0]
    last = tokens[-1][0]
    if first in STANDS_ALONE:
        return True
    if first not in TAKES_AN_EXPRESSION or len(tokens) == 1:
        return word.startswith("end") and first != "function" and _ends_a_value(last)
    is_handle = "@" in [each[0] for each in tokens]
    return not is_handle and _ends_a_value(last) and bool(re.match(r"[A-Za-z_\[]", word))


def _ends_a_value(token: str) -> bool:
    return bool(re.search(r"[\w)\]}']$", token))
