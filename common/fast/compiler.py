"""Compile a kernel when it is first needed, and keep it on disk for the next run."""

import hashlib
import inspect
import os
import shutil
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

import numba
from numba import types
from numba.extending import register_jitable

from common.arrays import Array, Labels
from common.files import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

# A kernel's annotations give its one compiled signature. Nothing checks them at the call, so
# arguments must come through common/arrays.py.
Matrix = Annotated[Array, types.Array(types.float64, 2, "A", readonly=True)]
Vector = Annotated[Array, types.Array(types.float64, 1, "C", readonly=True)]
Output = Annotated[Array, types.float64[::1]]
Table = Annotated[Array, types.float64[:, ::1]]  # a matrix to write to, or to read quickly
Integers = Annotated[Labels, types.intp[::1]]
NUMBERS = {float: types.float64, int: types.intp}

# These two let sums be vectorised. The other fast-math flags would assume that NaN never occurs.
OPTIONS = {"fastmath": {"reassoc", "contract"}, "error_model": "numpy"}

_kernels: set[Callable[..., Any]] = set()
_compiling = threading.RLock()
if hasattr(os, "register_at_fork"):  # Windows has no fork
    # A child forked in mid-compilation would inherit this lock and Numba's, held for ever.
    os.register_at_fork(
        before=_compiling.acquire,
        after_in_parent=_compiling.release,
        after_in_child=_compiling.release,
    )


def kernel(function: Function) -> Function:
    """Let compiled code call this function. It stays a plain Python function."""
    _kernels.add(function)
    return register_jitable(**OPTIONS)(function)


def exact(function: Function) -> Function:
    """Like `kernel`, for a function of numbers whose arithmetic must keep its written order."""
    return register_jitable(fastmath={"contract"}, error_model="numpy", forceinline=True)(function)


def view(function: Function) -> Function:
    """For a helper that returns part of an array, which is allowed only if it is inlined."""
    return numba.njit(inline="always")(function)


@cache
def compiled(function: Function) -> Function:
    """The machine code of a kernel, which releases the GIL while it runs."""
    if numba.config.DISABLE_JIT:
        return function
    folder = cache_folder() / "kernels" / f"{function.__name__}-{_fingerprint(function)}"
    with _compiling:
        try:
            return _compile(function, folder)
        except Exception:  # a damaged cache raises almost anything; a real fault is raised again
            shutil.rmtree(folder, ignore_errors=True)
            return _compile(function, None)


def _compile(function: Function, folder: Path | None) -> Function:
    parameters = inspect.signature(function).parameters.values()
    signature = tuple(NUMBERS.get(p.annotation) or p.annotation.__metadata__[0] for p in parameters)
    # Without Numba's runtime a kernel cannot allocate, but slices and calls cost almost nothing.
    dispatcher = numba.njit(function, nogil=True, _nrt=False, no_cfunc_wrapper=True, **OPTIONS)
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
        usual = numba.config.CACHE_DIR
        numba.config.CACHE_DIR = str(folder)
        try:
            dispatcher.enable_caching()
            if not Path(dispatcher.stats.cache_path).is_relative_to(folder):
                raise PermissionError(folder)  # Numba chose a place that could serve stale code
        finally:
            numba.config.CACHE_DIR = usual
    return dispatcher.compile(signature)


def _fingerprint(function: Callable[..., Any]) -> str:
    """Numba's cache misses edits to the helpers in other files, so they name its folder.

    So do the modules' names: cached code imports them again, and one file can go by several.
    """
    sources = _sources(function)
    files = sorted({*Path(__file__).parent.glob("*.py"), *sources.values()})
    settings = (numba.config.BOUNDSCHECK, numba.config.CPU_NAME, numba.config.CPU_FEATURES)
    digest = hashlib.sha256(repr([settings, __name__, sorted(sources)]).encode())
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def _sources(function: Callable[..., Any]) -> dict[str, Path]:
    """The name and file of a kernel's module, and those of the kernels that it imports."""
    sources = {function.__module__: Path(inspect.getfile(function))}
    for other in filter(inspect.isfunction, function.__globals__.values()):
        if other in _kernels and other.__module__ != function.__module__:
            sources |= _sources(other)
    return sources
