"""Call a learner's Python functions in the child process, and replace it when it is lost."""

import atexit
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, ClassVar, Self

from mlclass.exercises import ROOT
from mlclass.grader.child import STARTING_SECONDS, Child
from mlclass.grader.outcome import Outcome


class PythonRunner:
    _prepared: ClassVar[list["PythonRunner"]] = []

    def __init__(self) -> None:
        self._scratch = TemporaryDirectory(prefix="mlclass-", ignore_cleanup_errors=True)
        self._messenger = ThreadPoolExecutor(1)  # a pipe cannot be read with a time limit
        self._child: Child | None = None
        self._loaded: set[Path] = set()

    @classmethod
    def prepare(cls) -> None:
        """Start the next child now, so that a save under --watch does not wait for its imports."""
        if not cls._prepared:
            cls._prepared.append(runner := cls())
            runner._child = runner._start("--warm-up")
            atexit.register(runner.__exit__)

    @classmethod
    def fresh(cls) -> "PythonRunner":
        return cls._prepared.pop() if cls._prepared else cls()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: Any) -> None:
        self._stop()
        self._messenger.shutdown()
        self._scratch.cleanup()

    def call(
        self, file: Path, name: str, arguments: list[Any], count: int, seconds: float
    ) -> Outcome:
        if file not in self._loaded:  # slow imports do not count against the function's time
            loading = self._ask((str(file.absolute()), "", [], 0), STARTING_SECONDS)
            if loading.error:
                return loading
            self._loaded.add(file)
        return self._ask((str(file.absolute()), name, arguments, count), seconds)

    def _ask(self, request: tuple[Any, ...], seconds: float) -> Outcome:
        self._child = self._child or self._start()
        answer = self._messenger.submit(_exchange, self._child.process, request)

        def arrived(patience: float) -> bool:
            return bool(wait([answer], patience).done) and answer.exception() is None

        if problem := self._child.wait(arrived, seconds):
            self._stop()
            return Outcome(error=problem, fatal=True)
        return answer.result()

    def _start(self, *options: str) -> Child:
        command = [sys.executable, "-PBm", "mlclass.grader.python_worker", *options]
        variables = {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
        return Child(command, Path(self._scratch.name), subprocess.PIPE, **variables)

    def _stop(self) -> None:
        if self._child:
            self._child.stop()
            for pipe in self._child.process.stdin, self._child.process.stdout:
                with suppress(OSError):
                    pipe.close()  # type: ignore[union-attr]
        self._child, self._loaded = None, set()


def _exchange(process: Any, request: tuple[Any, ...]) -> Outcome:
    pickle.dump(request, process.stdin, protocol=5)
    process.stdin.flush()
    return pickle.load(process.stdout)
