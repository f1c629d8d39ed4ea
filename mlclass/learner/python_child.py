"""The runner for Python functions that are in files. python_worker.py is its other end."""

from __future__ import annotations

import atexit
import os
import pickle
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from mlclass.exercises import ROOT
from mlclass.learner.child import STARTING_SECONDS, Child
from mlclass.learner.function import Function, Outcome
from mlclass.learner.served_files import ServedFile, split

if TYPE_CHECKING:
    from mlclass.learner.scratch.step import Change, ScratchCopy, Step, Untraced


class PythonChild(Child):
    _prepared: ClassVar[list[PythonChild]] = []

    def __init__(self) -> None:
        super().__init__()
        self.home = Path()
        self._loaded: dict[Function, int] = {}

    @classmethod
    def prepare(cls) -> None:
        """Start the next child now, so that a save under --watch does not wait for its imports."""
        if not cls._prepared:
            cls._prepared.append(child := cls())
            child._start("--warm-up")
            atexit.register(child.__exit__)

    @classmethod
    def for_work_in(cls, home: Path) -> PythonChild:
        """`home` is the folder of one person's work, which their imports stay inside."""
        child = cls._prepared.pop() if cls._prepared else cls()
        atexit.unregister(child.__exit__)
        child.home = home.absolute()
        return child

    def call(
        self, function: Function, arguments: Sequence[Any], results: int, seconds: float
    ) -> Outcome:
        if (loading := self._load(function, split(arguments)[1])).error:
            return loading
        new = self.new_arguments(arguments)
        return self.request(seconds, "call", self._loaded[function], len(arguments), new, results)

    @contextmanager
    def copy_of(self, functions: Sequence[Function], untraced: Untraced) -> Iterator[ScratchCopy]:
        steps = []
        if not any(self._load(function).error for function in functions):
            steps = self.request(STARTING_SECONDS, "copy", functions, untraced).values
        yield CopyInChild(self, functions, steps)

    def call_in_the_open(self, function: Function, arguments: Sequence[Any], results: int) -> None:
        """In a new process that shares this one's terminal, and has no limits."""
        request = self.folder / "request"
        request.write_bytes(pickle.dumps((function, arguments, self.home)))
        command = [sys.executable, "-PBum", "mlclass.learner.python_in_the_open", str(request)]
        self.run_in_the_open(command, **self._variables)

    @property
    def _variables(self) -> dict[str, str]:
        # Once installed, ROOT is site-packages, where an old backport may bear a standard name.
        path = os.pathsep.join([sysconfig.get_path("stdlib"), str(ROOT)])
        return {"PYTHONPATH": path, "PYTHONUTF8": "1", "NUMBA_CACHE_DIR": str(self.folder)}

    def _load(self, function: Function, files: Sequence[ServedFile] = ()) -> Outcome:
        if self.process is None:
            self._start()
        if function not in self._loaded:  # slow imports do not count against the function's time
            number = len(self._loaded)
            loading = self.request(STARTING_SECONDS, "load", number, function, self.home, files)
            if loading.error:
                return loading
            self._loaded[function] = number
        return Outcome()

    def _start(self, *options: str) -> None:
        command = [sys.executable, "-PBm", "mlclass.learner.python_worker", *options]
        self.start(command, "stdout", **self._variables)
        self._loaded.clear()

    def request(self, seconds: float, *request: Any) -> Outcome:
        process = self.process

        def exchange() -> Outcome:
            pickle.dump(request, process.stdin, protocol=5)
            process.stdin.flush()
            answer = pickle.load(process.stdout)
            if isinstance(answer, Exception):
                raise answer
            return answer

        return self.ask(exchange, seconds)


class CopyInChild:
    def __init__(
        self, child: PythonChild, functions: Sequence[Function], steps: Sequence[Step]
    ) -> None:
        self._child = child
        self._process = child.process
        self._functions = functions
        self.steps = steps

    def call(
        self,
        function: Function,
        arguments: Sequence[Any],
        results: int,
        seconds: float,
        change: Change | None = None,
    ) -> Outcome:
        if self._child.process is not self._process:
            return Outcome(error="The copy ended with its process.", fatal=True)
        which = self._functions.index(function)
        return self._child.request(seconds, "call_copy", which, arguments, results, change)
