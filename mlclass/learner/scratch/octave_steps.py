"""Rewrite a .m file so that it reports each step to mlclass_saw.m. Its lines keep their numbers.

h = g(X * theta);     becomes     if mlclass_edited == 4, eval(mlclass_code);
                                  else, h = g(X * theta); end; h = mlclass_saw(4, h);
"""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from mlclass.learner.function import Place
from mlclass.learner.octave_functions import HEADER
from mlclass.learner.scratch.octave_statements import blanked, statements
from mlclass.learner.scratch.step import Role, Step

NAME = re.compile(r"(?<![\w.])[A-Za-z_]\w*")
BRACKETS = re.compile(r"\([^()]*\)|\{[^{}]*\}")
ASSIGNMENT = re.compile(r"(\[[^\]]*\]|[A-Za-z_][\w.]*)\s*(\.?[-+*/^|&]?=(?!=)|(\+\+|--)$)")
LOOP = re.compile(r"(?:par)?for\s*(\()?\s*(\w+)\s*=\s*(.*)(?(1)\))$", re.DOTALL)
CONDITION = re.compile(r"(if|elseif|while|until|switch)\b\s*(.*)", re.DOTALL)
END = re.compile(r"end(if|for|parfor|while|switch|_try_catch|_unwind_protect)?$|until\b")


class Rewriter:
    def __init__(self, steps: list[Step], file: Path, text: str) -> None:
        """New steps are added to `steps`."""
        self.steps = steps
        self.file = file
        self.text = text
        self.code = blanked(text)
        self.with_strings = blanked(text, keep_strings=True)
        self.function = ""
        self.outputs: list[str] = []
        self.blocks: list[int | None] = []  # the step that governs each open block

    def rewritten(self) -> str:
        pieces = []
        done = 0
        for start, end in statements(self.code):
            pieces += [self.text[done:start], self._statement(start, end)]
            done = end
        return "".join([*pieces, self.text[done:]])

    def _statement(self, start: int, end: int) -> str:
        code = self.code[start:end]
        if header := HEADER.match(code):
            return self._header(header, start, end)
        if END.match(code):
            self.blocks = self.blocks[:-1]
        if loop := LOOP.match(code):
            new = self._expression(Role.LOOP, start, end, loop.span(3), loop[2])
            self.blocks.append(len(self.steps) - 1)
            return new
        if condition := CONDITION.match(code):
            new = self._expression(Role.CONDITION, start, end, condition.span(2))
            if condition[1] == "elseif":
                self.blocks = self.blocks[:-1]
            if condition[1] != "until":
                self.blocks.append(len(self.steps) - 1)
            return new
        if code in ("do", "try", "unwind_protect"):
            self.blocks.append(self._inside)
        elif assignment := ASSIGNMENT.match(_without_subscripts(code)):
            return self._assignment(assignment, start, end)
        return self.text[start:end]

    def _header(self, header: re.Match[str], start: int, end: int) -> str:
        name = NAME.findall(header[0].partition("(")[0])[-1]
        self.function = name if self.function else self.file.stem
        self.outputs = NAME.findall(header[1] or "")
        self.blocks = []
        new = self.text[start:end] + "; global mlclass_edited mlclass_code"
        for position, declared in enumerate((header[2] or "").split(","), 1):
            for parameter in NAME.findall(declared)[:1]:
                step = self._add(Role.PARAMETER, start, end, name=parameter)
                new += f"; if nargin >= {position}, mlclass_saw({step}, {parameter}); end"
        return new

    def _assignment(self, assignment: re.Match[str], start: int, end: int) -> str:
        code = self.code[start:end]
        names = NAME.findall(assignment[1])
        first = len(self.steps)
        new = f"if mlclass_edited == {first}, eval(mlclass_code); else, {self.text[start:end]}; end"
        for name in names:
            whole = assignment[2] == "=" and not re.match(rf"(\[[^\]]*)?\b{name}\s*[({{.]", code)
            words = NAME.findall(code)
            for each in names:
                words.remove(each)
            words += [] if whole else [name]
            code_to_edit = self.with_strings[start:end]
            step = self._add(Role.ASSIGNMENT, start, end, words, name, code_to_edit)
            self._amend(statement=first)
            if name in self.outputs:
                sets = self.steps[-1].sets | {f"{self.function}()"}
                self._amend(sets=sets, output=self.outputs.index(name))
            new += f"; {name} = mlclass_saw({step}, {name})"
        return new + ";"

    def _expression(
        self, role: Role, start: int, end: int, span: tuple[int, int], name: str = ""
    ) -> str:
        first, last = (start + each for each in span)
        code = self.with_strings[first:last].replace("\n", ";")
        step = self._add(role, start, end, NAME.findall(self.code[first:last]), name, code)
        quoted = code.replace("'", "''")
        choice = f"merge(any(mlclass_edited == {step}), mlclass_code, '{quoted}')"
        report = f"mlclass_saw({step}, eval({choice}))"
        padding = " ...\n" * self.text.count("\n", first, last)
        return f"{self.text[start:first]} {padding}{report}{self.text[last:end]} "

    def _add(
        self,
        role: Role,
        start: int,
        end: int,
        words: Sequence[str] = (),
        name: str = "",
        code: str = "",
    ) -> int:
        first_line = self.text.count("\n", 0, start) + 1
        last_line = self.text.count("\n", 0, end) + 1
        lines = self.text.split("\n")[first_line - 1 : last_line]
        # Octave writes x(1) and f(1) alike, so a word may be either.
        reads = {each for word in words for each in (f"{self.function}.{word}", f"{word}()")}
        number = len(self.steps)
        self.steps.append(
            Step(
                number=number,
                statement=number,
                role=role,
                function=self.function,
                title=self.function,
                name=name,
                code=code,
                text=textwrap.dedent("\n".join(lines)).strip(),
                place=Place(self.file, None, first_line),
                last_line=last_line,
                sets=frozenset([f"{self.function}.{name}"] if name else []),
                reads=frozenset(reads - {f"{self.function}()"}),
                inside=self._inside,
            )
        )
        return number

    def _amend(self, **fields: Any) -> None:
        self.steps[-1] = replace(self.steps[-1], **fields)

    @property
    def _inside(self) -> int | None:
        return self.blocks[-1] if self.blocks else None


def _without_subscripts(code: str) -> str:
    while BRACKETS.search(code):
        code = BRACKETS.sub("", code)
    return code
