"""Small edits to one statement. If one of them mends a function, the fault is in that statement.

They work on the text, so that both languages share them. Most do not even run, which is harmless.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from mlclass.learner.scratch.step import Role, Step
from mlclass.locator.languages import LANGUAGES, NAME, NUMBER, PYTHON, USUAL_NUMBERS


class Editor:
    def __init__(
        self, step: Step, language: str, variables: Sequence[str], factors: Sequence[str]
    ) -> None:
        """`variables` hold numbers at that point. `factors` may be missing from a product."""
        self.step = step
        self.code = step.code
        self.language = LANGUAGES[language]
        self.variables = variables
        self.factors = factors
        self.tokens = list(re.finditer(self.language.token, step.code))
        self.words = [token[0] for token in self.tokens]

        self.closing: dict[int, int] = {}  # of each bracket
        self.depths = []
        opened: list[int] = []
        for i, word in enumerate(self.words):
            if word in ")]}" and opened:
                self.closing[opened.pop()] = i
            self.depths.append(len(opened))
            if word in "([{":
                opened.append(i)
        signs = [i for i, w in enumerate(self.words) if re.fullmatch(r"[-+*/]?=", w)]
        self.right_side = next((i + 1 for i in signs if not self.depths[i]), 0)
        self.offered = {step.code}
        self.operands = list(self._operands())

    def edits(self, kinds: Sequence[Callable[["Editor"], Iterator[str]]]) -> Iterator[str]:
        for code in (code for kind in kinds for code in kind(self)):
            if code not in self.offered:
                self.offered.add(code)
                yield code

    def mistaken_signs(self) -> Iterator[str]:
        for i, word in enumerate(self.words):
            for group in map(str.split, self.language.alike):
                yield from (self._with(i, i, other) for other in group if word in group)
            # A product becomes a power only to square, as any other might fill the memory.
            if word in ("**", "^") or self.words[i : i + 2] == ["*", "2"]:
                yield from (self._with(i, i, other) for other in ("*", self.language.power))
        for first, ends in self.operands:
            if self.words[first - 1] == "(" and self.words[first] in self.variables:
                yield self._with(first, ends[-1], f"-{self._text(first, ends[-1])}")

    def wrong_numbers(self) -> Iterator[str]:
        for i, word in enumerate(self.words):
            if re.fullmatch(NUMBER, word):
                near = [int(word) + 1, int(word) - 1] if word.isdigit() else []
                yield from (self._with(i, i, str(other)) for other in [*near, *USUAL_NUMBERS])
        yield re.sub(r"\brange\((\w+)\)", r"range(1, \1 + 1)", self.code)  # counted from 0

    def one_too_many(self) -> Iterator[str]:
        if self.step.role is Role.ASSIGNMENT:
            yield self.language.nothing
        for first, ends in self.operands:
            if first and self.words[first - 1] in ("-", "!", "~"):
                yield self._with(first - 1, first - 1, "")
            if first and self.words[first - 1] in [*self.language.operators, ","]:
                yield self._with(first - 1, ends[-1], "")
            if self._after(ends[-1]) in self.language.operators:
                yield self._with(first, ends[-1] + 1, "")
            for before, end in pairwise(ends):
                yield self._with(before + 1, end, "")  # a subscript or a transpose
                if self.words[end] == ")":  # a call
                    opening = next(i for i, last in self.closing.items() if last == end)
                    yield self._with(first, end, self._text(opening, end))
            if self.words[first] == "(":
                yield self._with(first, ends[0], self._text(first + 1, ends[0] - 1))

    def wrong_order(self) -> Iterator[str]:
        """Of two values side by side: X[i, :], [X, ones], A @ B."""
        ends = {first: each[-1] for first, each in self.operands}
        ends |= {i: i for i, word in enumerate(self.words) if word == ":"}
        for first, last in ends.items():
            second = last + 2 if self._after(last) in (",", ";", "*", "@") else last + 1
            if second in ends and self.words[first - 1] != ":":
                joint = self.code[self.tokens[last].end() : self.tokens[second].start()]
                swapped = self._text(second, ends[second]) + joint + self._text(first, last)
                yield self._with(first, ends[second], swapped)

    def wrong_subscripts(self) -> Iterator[str]:
        """Rows for columns, one subscript for two, or a second name for a copy."""
        for first, word in enumerate(self.words):
            if word in self.variables and first + 1 in self.closing:
                last = self.closing[first + 1]
                inside = self.code[self.tokens[first + 1].end() : self.tokens[last].start()]
                rows, comma, columns = inside.partition(",")
                for new in [f"{columns}, {rows}"] if comma else [f":, {rows}", f"{rows}, :"]:
                    yield self._with(
                        first + 1, last, self.words[first + 1] + new + self.words[last]
                    )
        if self.language is PYTHON and self.right_side == len(self.words) - 1:
            yield f"{self.code}.copy()"

    def missing_factors(self) -> Iterator[str]:
        last = len(self.words) - 1
        whole = self._text(self.right_side, last)
        for factor in self.factors:
            yield self._with(self.right_side, last, f"({whole}) {factor}")
        # One term of a sum may lack it.
        for first, ends in self.operands:
            if self._after(ends[-1]) in ("+", "-", ")", ""):
                operand = self._text(first, ends[-1])
                yield from (self._with(first, ends[-1], f"{operand} {f}") for f in self.factors)

    def fixed_sizes(self) -> Iterator[str]:
        """As in 1:10. The course's own sizes are all larger than 2."""
        for i, word in enumerate(self.words):
            if re.fullmatch(NUMBER, word) and float(word) not in (0, 0.5, 1, 2):
                yield from (self._with(i, i, other) for other in self.variables)
                yield from (self._with(i, i, f"({other} + 1)") for other in self.variables)

    def wrong_variables(self) -> Iterator[str]:
        for first, _ in self.operands:
            if self.words[first] in self.variables or self.words[first] in ("0", "1", "2"):
                yield from (self._with(first, first, other) for other in self.variables)

    def missing_brackets(self) -> Iterator[str]:
        starts = {first: ends[-1] for first, ends in self.operands}
        for first, last in starts.items():
            while last + 2 in starts and self.words[last + 1] in self.language.operators:
                last = starts[last + 2]
                yield self._with(first, last, f"({self._text(first, last)})")

    def missing_around(self) -> Iterator[str]:
        spans = [(first, ends[-1], "{}") for first, ends in self.operands]
        spans += [
            (first, first, "{}")
            for first, _ in self.operands
            if self.words[first] in self.variables
        ]
        spans.append((self.right_side, len(self.words) - 1, "({})"))
        for wrapper in self.language.wrappers:
            for first, last, brackets in spans:
                if not re.fullmatch(NUMBER, text := self._text(first, last)):
                    yield self._with(first, last, wrapper.format(brackets.format(text)))

    def _operands(self) -> Iterator[tuple[int, list[int]]]:
        """The first token of each value such as X[:, 1].T, and the last of each of its parts."""
        words = [*self.words, "", ""]
        for first, word in enumerate(self.words):
            previous = words[first - 1]
            follows_a_value = bool(re.search(r"[\w)\]}']$", previous)) and self._is_attached(first)
            is_value = re.fullmatch(f"{NAME}|{NUMBER}", word) or first in self.closing
            is_target = first < self.right_side and (first == 0 or not self.depths[first])
            if not is_value or is_target or previous == "." or follows_a_value:
                continue
            ends = [self.closing.get(first, first)]
            while True:
                following = ends[-1] + 1
                if following in self.closing and (
                    self._is_attached(following) or not self.depths[first]
                ):
                    ends.append(self.closing[following])
                elif words[following] in ("'", ".'"):
                    ends.append(following)
                elif words[following] == "." and following + 1 < len(self.words):
                    ends.append(self.closing.get(following + 2, following + 1))
                else:
                    break
            yield first, ends

    def _after(self, i: int) -> str:
        """The next token, or "" after the last."""
        return self.words[i + 1] if i + 1 < len(self.words) else ""

    def _is_attached(self, i: int) -> bool:
        """Whether no space comes before a token."""
        return self.tokens[i - 1].end() == self.tokens[i].start()

    def _text(self, first: int, last: int) -> str:
        return self.code[self.tokens[first].start() : self.tokens[last].end()]

    def _with(self, first: int, last: int, new: str) -> str:
        return self.code[: self.tokens[first].start()] + new + self.code[self.tokens[last].end() :]


# Every suspect gets the likelier kinds before any gets the rarer.
ROUNDS = [
    [
        Editor.mistaken_signs,
        Editor.wrong_numbers,
        Editor.one_too_many,
        Editor.fixed_sizes,
        Editor.wrong_subscripts,
    ],
    [Editor.wrong_order, Editor.missing_factors, Editor.missing_brackets],
    [Editor.missing_around],
    [Editor.wrong_variables],
]
