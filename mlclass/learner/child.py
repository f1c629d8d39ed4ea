"""A lasting process for a learner's code, with limits. It guards against accidents, not attacks."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import numpy as np
import psutil

from mlclass.learner.function import Outcome
from mlclass.lifetime import end_with_this_process, kill_with_descendants

MOST_MEMORY = 2 * 2**30
MOST_FILE_SIZE = 100 * 2**20
STARTING_SECONDS = 60
LARGE = 10_000  # entries in an array that is worth not sending twice


class Child:
    """What the Python child and the Octave child share. A lost process is started again."""

    def __init__(self) -> None:
        self._scratch = TemporaryDirectory(prefix="mlclass-", ignore_cleanup_errors=True)
        self._messenger = ThreadPoolExecutor(1)  # a pipe cannot be read with a time limit
        self._sent: dict[int, Any] = {}
        self.folder = Path(self._scratch.name)
        self.process: Any = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: Any) -> None:
        self.stop()
        self._messenger.shutdown()
        self._scratch.cleanup()

    def start(self, command: Sequence[str], answers_on: str, **variables: str) -> None:
        streams: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        streams |= {"stdin": subprocess.PIPE, answers_on: subprocess.PIPE}
        one_thread = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}  # starts sooner
        environment = os.environ | one_thread | variables
        self.process = subprocess.Popen(
            command, cwd=self.folder, env=environment, start_new_session=True, **streams
        )
        end_with_this_process(self.process.pid)
        if sys.platform == "linux":
            with suppress(psutil.Error):
                limit = psutil.Process(self.process.pid).rlimit
                limit(psutil.RLIMIT_FSIZE, (MOST_FILE_SIZE, MOST_FILE_SIZE))
                limit(psutil.RLIMIT_CORE, (0, 0))

    def run_in_the_open(self, command: Sequence[str], **variables: str) -> None:
        """Ctrl-C is for the learner's code, which may be waiting in a debugger."""
        with subprocess.Popen(command, cwd=self.folder, env=os.environ | variables) as process:
            end_with_this_process(process.pid)
            while process.returncode is None:
                with suppress(KeyboardInterrupt):
                    process.wait()

    def ask(self, exchange: Callable[[], Outcome], seconds: float) -> Outcome:
        """Run an exchange with the process, which raises EOFError or OSError if that has ended."""
        answer = self._messenger.submit(exchange)
        if problem := self._wait_for(answer, seconds):
            self.stop()
            return Outcome(error=problem, fatal=True)
        return answer.result()

    def new_arguments(self, arguments: Sequence[Any]) -> dict[int, Any]:
        """Those to send, by position. An optimiser passes the same X every time."""
        new = {}
        for position, value in enumerate(arguments):
            last = self._sent.pop(position, None)
            if not isinstance(value, np.ndarray) or value.size < LARGE:
                new[position] = value
            elif type(last) is type(value) and np.array_equal(last, value):
                self._sent[position] = last
            else:
                new[position] = self._sent[position] = value.copy()
        return new

    def stop(self) -> None:
        if self.process is None:
            return
        with suppress(psutil.Error):
            kill_with_descendants(psutil.Process(self.process.pid))
        if sys.platform != "win32":  # also whatever an exited child left behind
            with suppress(OSError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        for pipe in filter(None, [self.process.stdin, self.process.stdout, self.process.stderr]):
            with suppress(OSError):
                pipe.close()
        self.process = None
        self._sent.clear()

    def _wait_for(self, answer: Future[Outcome], seconds: float) -> str:
        """Return "" once the answer is there, or else why it never will be."""
        ended = "It ended the whole process, as exit does."
        deadline = time.monotonic() + seconds
        while not wait([answer], 0.02).done:
            if self.process.poll() is not None and not wait([answer], 0.1).done:
                return ended
            if time.monotonic() > deadline:
                return f"It was still running after {seconds:g} seconds. Is there an endless loop?"
            with suppress(psutil.Error):
                top = psutil.Process(self.process.pid)
                # On Windows, a virtual environment's python.exe only launches the real one.
                if sum(p.memory_info().rss for p in [top, *top.children()]) > MOST_MEMORY:
                    return f"It used more than {MOST_MEMORY // 2**30} GB of memory."
        return ended if isinstance(answer.exception(), EOFError | OSError) else ""
