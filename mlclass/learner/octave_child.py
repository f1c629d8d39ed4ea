"""The runner for Octave functions: one octave-cli process, which stays alive between calls.

It works on copies of the .m files. Values travel in files, because learners' code prints.
"""

import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from common.errors import InputError
from mlclass.learner.child import STARTING_SECONDS, Child
from mlclass.learner.function import Function, Outcome, Place
from mlclass.learner.octave_executable import find_octave
from mlclass.learner.octave_values import for_savemat, pack, unpack
from mlclass.learner.python_source import read_text
from mlclass.learner.scratch.octave_statements import unclosed_bracket
from mlclass.learner.served_files import split

if TYPE_CHECKING:
    from mlclass.learner.scratch.step import ScratchCopy, Untraced

# These would wait for a key or need a display, so they are replaced by functions that do nothing.
WAITING = "pause keyboard input kbhit"
DRAWING = """plot plot3 figure print hold xlabel ylabel zlabel title
legend axis subplot scatter surf mesh contour imagesc imshow colormap drawnow close clf grid
semilogx semilogy loglog bar hist saveas waitforbuttonpress more clc xlim ylim text line"""
OPTIONS = ["--norc", "--quiet", "--no-history", "--no-window-system", "--eval"]
ENTER = (
    "usual = warning(); warning('off', 'all'); crash_dumps_octave_core(false); "
    "scratch = pwd(); addpath(scratch); addpath([scratch, '/spare'], '-end'); cd work;"
)
SERVE = f"{ENTER} rand('state', 0); randn('state', 0); mlclass_serve(scratch);"
PARSE_ERROR = re.compile(r"(?:parse|syntax) error.*? line (\d+).*? file (.*?\.m)$", re.MULTILINE)


class OctaveChild(Child):
    def __init__(self, files: Iterable[Path], spare: Iterable[Path] = ()) -> None:
        """Of two files with one name, the later counts. A spare one never hides Octave's own."""
        self._executable = find_octave()
        super().__init__()
        self._originals = {f"{file.stem}.m": file for file in files}
        self._spare = list(spare)
        (self.folder / "work").mkdir()
        (self.folder / "spare").mkdir()
        shutil.copy(Path(__file__).with_name("mlclass_serve.m"), self.folder)
        for name in f"{WAITING} {DRAWING}".split():
            body = f"function varargout = {name}(varargin)\n  varargout = cell(1, nargout);\nend\n"
            (self.folder / "work" / f"{name}.m").write_text(body, encoding="utf-8")
        for name, file in self._originals.items():
            shutil.copyfile(file, self.folder / "work" / name)
        for file in self._spare:
            shutil.copyfile(file, self.folder / "spare" / f"{file.stem}.m")

    def call(
        self, function: Function, arguments: Sequence[Any], results: int, seconds: float
    ) -> Outcome:
        if self.process is None:
            self._start()
        if function.parameters is not None and "varargout" not in function.returns:
            results = min(results, len(function.returns))
        arguments = self._without_files(arguments)
        new = self.new_arguments(arguments)
        values = [new.get(position) for position in range(len(arguments))]
        request = pack(function.name, [results, len(values)], *values)
        process = self.process

        def exchange() -> Outcome:
            _replace(self.folder / "request", request)
            process.stdin.write(b"!")
            process.stdin.flush()
            _wait_until_ready(process)
            printed, failed, *rest = unpack((self.folder / "answer").read_bytes())
            (self.folder / "answer").unlink()
            outcome = self._crash(*rest) if failed.item() else Outcome(rest)
            outcome.printed = bool(printed.item())
            return outcome

        outcome = self.ask(exchange, seconds)
        return Outcome(printed=outcome.printed) if _returns_nothing(function, outcome) else outcome

    @contextmanager
    def copy_of(
        self, functions: Sequence[Function], untraced: "Untraced"
    ) -> Iterator["ScratchCopy"]:
        from mlclass.learner.scratch import octave_copy  # right work needs none

        steps, texts = octave_copy.rewrite(functions[0], self._originals, untraced)
        with OctaveChild(self._originals.values(), self._spare) as other:
            for name, text in texts.items():
                (other.folder / "work" / name).write_text(text, encoding="utf-8")
            yield octave_copy.OctaveCopy(steps, other)

    def call_in_the_open(self, function: Function, arguments: Sequence[Any], results: int) -> None:
        """In a new process that shares this one's terminal, and has no limits."""
        from scipy.io import savemat  # slow to load, so only here

        for name in WAITING.split():
            if f"{name}.m" not in self._originals:
                (self.folder / "work" / f"{name}.m").unlink(missing_ok=True)
        names = function.returns[:results]
        values = map(for_savemat, self._without_files(arguments))
        given = {f"argument{i}": each for i, each in enumerate(values, 1)}
        savemat(self.folder / "arguments.mat", given)
        call = f"[{', '.join(names)}] = " * bool(names) + f"{function.name}({', '.join(given)})"
        code = f"{'load arguments.mat;' * bool(given)} {ENTER} warning(usual); {call}"
        self.run_in_the_open([self._executable, *OPTIONS, code])

    def _without_files(self, arguments: Sequence[Any]) -> list[Any]:
        """Those are put in the working folder."""
        arguments, files = split(arguments)
        for file in files:
            file.write_in(self.folder / "work")
        return arguments

    def _start(self) -> None:
        self.start([self._executable, *OPTIONS, SERVE], "stderr")
        process = self.process
        if self.ask(lambda: _wait_until_ready(process), STARTING_SECONDS).error:
            raise InputError(f"Octave did not start; try running {self._executable} yourself")

    def _crash(self, message: str | None, *stack: Any) -> Outcome:
        message = message or "an error with no message"
        frames = [
            (file, int(line.item())) for file, line in zip(stack[::2], stack[1::2], strict=True)
        ]
        if parse := PARSE_ERROR.match(message):
            frames.insert(0, (parse[2], int(parse[1])))
            message = "parse error: Octave cannot read this line"
        places = [
            Place(self._originals[Path(file).name], None, line)
            for file, line in frames
            if Path(file).name in self._originals and line > 0
        ]
        # An optimiser fails because of the function that it was given.
        places = [place for place in places if not str(place).startswith("fmin")]
        if not places:
            return Outcome(error=message[:300])
        deepest = places[0]
        assert deepest.file and deepest.line
        text = read_text(deepest.file)
        if parse and 0 < (opened := unclosed_bracket(text)) < deepest.line:
            places[0] = deepest = Place(deepest.file, None, opened)
            message = "parse error: a bracket in this line is never closed"
        code = "".join(text.split("\n")[(deepest.line or 1) - 1 :][:1])
        return Outcome(
            error=f"{deepest}: {message[:300]}\n    {code.strip()}".rstrip(),
            stack=places[::-1],
        )


def _replace(path: Path, content: bytes) -> None:
    path.unlink(missing_ok=True)  # some file systems go to the disk when a file is overwritten
    path.write_bytes(content)


def _wait_until_ready(process: Any) -> Outcome:
    for line in process.stderr:
        if line.rstrip().endswith(b"mlclass is ready"):
            return Outcome()
    raise EOFError


def _returns_nothing(function: Function, outcome: Outcome) -> bool:
    """Whether it ran to its end, and its body never mentions its first result."""
    if not function.returns or function.parameters is None:
        return False
    first = function.returns[0]
    ran = not outcome.error or re.search(f"'{first}' undefined|undefined in return", outcome.error)
    return bool(ran) and first not in [*function.mentions, *function.parameters]
