"""Describe the function in a .m file."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from mlclass.learner.function import EMPTY_GAP, SHAPING, SIZING, Function, Place
from mlclass.learner.naming import mark_in
from mlclass.learner.python_source import read_text

# A quote after a name, a bracket or a dot is a transpose.
TEXT_OR_COMMENT = re.compile(
    r"(?s:^\s*[%#]\{\s*$.*?^\s*[%#]\}\s*$)|[%#].*|\.\.\..*\n"
    r"""|"(?:[^"\\\n]|\\.)*"|(?<![\w)\]}.'])'(?:[^'\n]|'')*'""",
    re.MULTILINE,
)
HEADER = re.compile(r"\s*function\b(?:([^=(\n]*)=)?\s*[\w.]+[ \t]*(?:\(([^)]*)\))?")
TIMES_ZERO = re.compile(r"(?<![\w.])0 *\.?\*|\.?\* *0(?![\w.])")  # as in 0 * theta
KEYWORDS = {"end", "endfunction", "for", "endfor", "if", "endif", "while", "return"}


def function_files(files: Iterable[Path]) -> Iterator[Path]:
    """Those that can be read and that hold a function. A script called mean.m would hide mean."""
    for file in sorted(files):
        with suppress(OSError):
            if file.is_file() and HEADER.match(TEXT_OR_COMMENT.sub(" ", read_text(file))):
                yield file


def functions_in(file: Path, text: str) -> list[Function]:
    """Empty for a script, or for a file such as "sigmoid copy.m" that Octave could not call."""
    code = TEXT_OR_COMMENT.sub(" ", text)
    header = HEADER.match(code)
    if not header or not re.fullmatch(r"[A-Za-z_]\w*", file.stem):
        return []
    body = code[header.end() :]
    declared = [each.strip() for each in (header[2] or "").split(",") if each.strip()]
    parameters = [each.partition("=")[0].strip() for each in declared if each != "varargin"]
    words = frozenset(re.findall(r"[A-Za-z_]\w*", body))
    work = TIMES_ZERO.sub("", _without_sizes(body))
    variables = {*parameters, *re.findall(r"(\w+)\s*(?:\([^()\n]*\)\s*)?=(?!=)", body)}
    function = Function(
        file.stem,  # Octave goes by this, whatever the first line says
        "Octave",
        Place(file),
        parameters=parameters,
        required=sum("=" not in each and each != "varargin" for each in declared),
        takes_more="varargin" in declared,
        ignored=(frozenset(parameters) - words) | (variables - {*parameters} - _repeated(body)),
        returns=re.findall(r"\w+", header[1] or ""),
        mentions=words - KEYWORDS,
        computes=bool(re.search(r"[-+*/\\^<>]|[=~!]=", work)),
        calls=frozenset(re.findall(r"(\w+)\s*\(", work)) - variables - SHAPING - KEYWORDS,
        has_empty_gap=bool(EMPTY_GAP.search(text)),
        from_starter=bool(mark_in(text)),
    )
    return [function]


def _repeated(body: str) -> set[str]:
    return {word for word, count in Counter(re.findall(r"\w+", body)).items() if count > 1}


def _without_sizes(body: str) -> str:
    """The code without the calls whose arguments are only sizes, such as zeros(m, n + 1)."""
    start = re.compile(rf"\b({'|'.join([*SIZING, 'reshape'])})\s*\(")
    while call := start.search(body):
        end = call.end()
        depth = 1
        while depth and end < len(body):
            depth += {"(": 1, ")": -1}.get(body[end], 0)
            end += 1
        body = body[: call.start()] + body[end:]
    return body
