"""The runner for Python functions that are in files. python_worker.py is its other end."""

import atexit
import pickle
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar

from mlclass.exercises import ROOT
from mlclass.learner.child import STARTING_SECONDS, Child
from mlclass.learner.function import Function, Outcome


class PythonChild(Child):
    _prepared: ClassVar[list["PythonChild"]] = []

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
    def for_work_in(cls, home: Path) -> "PythonChild":
        """`home` is the folder of one person's work, which their imports stay inside."""
        child = cls._prepared.pop() if cls._prepared else cls()
        atexit.unregister(child.__exit__)
        child.home = home.absolute()
        return child

    def call(
        self, function: Function, arguments: Sequence[Any], results: int, seconds: float
    ) -> Outcome:
        if self.process is None:
            self._start()
        if function not in self._loaded:  # slow imports do not count against the function's time
            number = len(self._loaded)
            loading = self._request(STARTING_SECONDS, "load", number, function, self.home)
            if loading.error:
                return loading
            self._loaded[function] = number
        new = self.new_arguments(arguments)
        return self._request(seconds, "call", self._loaded[function], len(arguments), new, results)

    def _start(self, *options: str) -> None:
        command = [sys.executable, "-PBm", "mlclass.learner.python_worker", *options]
        self.start(
            command,
            "stdout",
            PYTHONPATH=str(ROOT),
            PYTHONUTF8="1",
            NUMBA_CACHE_DIR=str(self.folder),
        )
        self._loaded.clear()

    def _request(self, seconds: float, *request: Any) -> Outcome:
        process = self.process

        def exchange() -> Outcome:
            pickle.dump(request, process.stdin, protocol=5)
            process.stdin.flush()
            answer = pickle.load(process.stdout)
            if isinstance(answer, Exception):
                raise answer
            return answer

        return self.ask(exchange, seconds)
