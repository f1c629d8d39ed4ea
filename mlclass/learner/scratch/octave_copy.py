"""A scratch copy of an Octave function and its helpers, in an Octave process of its own."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from mlclass.learner.function import Function, Outcome, Runner
from mlclass.learner.python_source import read_text
from mlclass.learner.scratch.octave_statements import blanked
from mlclass.learner.scratch.octave_steps import NAME, Rewriter
from mlclass.learner.scratch.step import MOST_ENTRIES, MOST_RECORDS, Change, Step, Trace, Untraced

TRY = Function("mlclass_try", "Octave")


def rewrite(
    function: Function, files: Mapping[str, Path], untraced: Untraced
) -> tuple[list[Step], dict[str, str]]:
    """The steps, and the new text of each file that differs. `files` are the learner's, by name."""
    texts = {
        f"{helper.name}.m": "\n".join(map(read_text, right.octave_files))
        for helper, right in untraced.items()
        if right
    }
    steps: list[Step] = []
    seen = {helper.name for helper in untraced}
    waiting = [function.name]
    for name in waiting:
        # fmincg is the course's own, and so may be a copy of fminunc.
        if name not in seen and f"{name}.m" in files and not name.startswith("fmin"):
            seen.add(name)
            text = read_text(files[f"{name}.m"])
            texts[f"{name}.m"] = Rewriter(steps, files[f"{name}.m"], text).rewritten()
            waiting += NAME.findall(blanked(text))
    for name in "mlclass_try.m", "mlclass_saw.m":
        texts[name] = read_text(Path(__file__).with_name(name))
    return steps, texts


class OctaveCopy:
    def __init__(self, steps: Sequence[Step], octave: Runner) -> None:
        self.steps = steps
        self._octave = octave

    def call(
        self,
        function: Function,
        arguments: Sequence[Any],
        results: int,
        seconds: float,
        change: Change | None = None,
    ) -> Outcome:
        if change is None:
            return self._octave.call(function, arguments, results, seconds)
        if "varargout" not in function.returns:
            results = min(results, len(function.returns))
        recorded = np.zeros(len(self.steps) + 1)
        recorded[slice(None) if change.record is None else list(change.record)] = MOST_RECORDS + 1
        settings = [
            change.step if change.code else -1,  # the step to edit
            change.step if change.values else -1,  # the step to swap
            len(change.values) or 1,
            change.most_steps,
            MOST_ENTRIES,
        ]
        unset = f"in return list|'({'|'.join(function.returns[1:])})' undefined"
        values = np.vstack(change.values or [0])
        request = [function.name, change.code + " ", unset, np.r_[settings, recorded], values]
        outcome = self._octave.call(TRY, [*request, *arguments], results + 2, seconds)
        if outcome.error:
            return Outcome(error=outcome.error, fatal=outcome.fatal, trace=Trace())
        message, stream, *outputs = outcome.values
        trace = _trace(stream.ravel())
        return Outcome(error=message, trace=trace) if message else Outcome(outputs, trace=trace)


def _trace(stream: Any) -> Trace:
    """From the numbers that mlclass_try.m packs."""
    at = 2 + 3 * int(stream[1])
    trace = Trace(count=int(stream[0]))
    for step, rows, columns in stream[2:at].reshape(-1, 3).astype(int).tolist():
        value = None
        if rows >= 0:
            value = stream[at : at + rows * columns].reshape(rows, columns, order="F")
            at += rows * columns
        trace.events.append((step, value))
    return trace
