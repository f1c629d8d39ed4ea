"""A live Octave through oct2py, so that the tests do not rest on our own bridge alone.

oct2py runs in a helper process with a scratch folder. Importing it changes the terminal's settings,
and at exit it deletes any `octave-workspace` in the working folder, which is a user's crash dump.
"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import numpy as np

from mlclass.exercises import octave_path
from mlclass.learner.octave_executable import find_octave
from mlclass.learner.octave_values import is_list_of_texts
from mlclass.pages.workers import new_pool


class Octave:
    def __init__(self) -> None:
        executable = find_octave()
        self._scratch = TemporaryDirectory(prefix="mlclass-", ignore_cleanup_errors=True)
        self._pool = new_pool(1)
        self._path: list[str] = []
        self._pool.submit(_start, executable, self._scratch.name).result()
        self.version = self._feval("version", (), 1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: Any) -> None:
        self._pool.submit(_stop).result()
        self._pool.shutdown()
        self._scratch.cleanup()

    def call(self, exercise: str, name: str, *arguments: Any, outputs: int = 1) -> Any:
        """One of an exercise's Octave functions. Each exercise has its own `predict`."""
        path = [str(folder) for folder in octave_path(exercise)]
        if path != self._path:
            if self._path:
                self._feval("rmpath", tuple(self._path), 0)
            self._feval("addpath", tuple(path), 0)
            self._path = path
        return self._feval(name, tuple(map(_for_octave, arguments)), outputs)

    def _feval(self, name: str, arguments: tuple[Any, ...], outputs: int) -> Any:
        return self._pool.submit(_feval, name, arguments, outputs).result()


def _for_octave(value: Any) -> Any:
    """Floats and columns: a 1-D array would arrive as a row, and X*theta - y would be m×m."""
    if isinstance(value, dict):
        return {key: _for_octave(entry) for key, entry in value.items()}
    if isinstance(value, str):
        return value
    if is_list_of_texts(value):
        return tuple(value)  # which oct2py makes a cell array
    array = np.asarray(value, dtype=float)
    return array.reshape(-1, 1) if array.ndim < 2 else array


def _start(executable: str, folder: str) -> None:
    os.chdir(folder)
    # oct2py splits OCTAVE_EXECUTABLE at spaces, and Windows' usual path has two.
    os.environ["PATH"] = f"{Path(executable).parent}{os.pathsep}{os.environ['PATH']}"
    os.environ["OCTAVE_EXECUTABLE"] = Path(executable).name
    os.environ["OCT2PY_LOAD_OCTAVERC"] = "false"  # a user's ~/.octaverc can make it hang


def _feval(name: str, arguments: tuple[Any, ...], outputs: int) -> Any:
    import oct2py

    try:
        result = oct2py.octave.feval(
            name, *arguments, nout=outputs, stream_handler=lambda line: None
        )
    except (oct2py.Oct2PyError, AttributeError) as error:
        raise RuntimeError(f"Octave failed in {name}: {' '.join(str(error).split())}") from None
    return dict(result) if isinstance(result, dict) else result


def _stop() -> None:
    import oct2py

    oct2py.octave.exit()
