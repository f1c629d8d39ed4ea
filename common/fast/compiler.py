"""Compile a kernel when it is first needed, and keep it on disk for the next run."""

import hashlib
import inspect
import os
import shutil
import threading
from collections.abc import Callable
from copy import copy
from functools import cache, wraps
from pathlib import Path
from typing import Annotated, Any, TypeVar

import numba
from llvmlite.binding import add_symbol
from numba import types
from numba.extending import lower_builtin, register_jitable, type_callable

from common.arrays import Array, Labels
from common.files import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

# A kernel's annotations give its one compiled signature. Nothing checks them at the call, so
# arguments must come through common/arrays.py.
Matrix = Annotated[Array, types.Array(types.float64, 2, "A", readonly=True)]
Vector = Annotated[Array, types.Array(types.float64, 1, "C", readonly=True)]
Output = Annotated[Array, types.float64[::1]]
Table = Annotated[Array, types.float64[:, ::1]]  # a matrix to write to, or to read quickly
Tables = Annotated[Array, types.float64[:, :, ::1]]  # several of one shape
Integers = Annotated[Labels, types.intp[::1]]
NUMBERS = {float: types.float64, int: types.intp, bool: types.boolean}

# These two let sums be vectorised. The other fast-math flags would assume that NaN never occurs.
OPTIONS = {"fastmath": {"reassoc", "contract"}, "error_model": "numpy"}

_kernels: set[Callable[..., Any]] = set()
_linked: set[Callable[..., Any]] = set()
_compiling = threading.RLock()
if hasattr(os, "register_at_fork"):  # Windows has no fork
    # A child forked in mid-compilation would inherit locks, even an import's, held for ever.
    os.register_at_fork(
        before=_compiling.acquire,
        after_in_parent=_compiling.release,
        after_in_child=_compiling.release,
    )


def kernel(function: Function) -> Function:
    """Let compiled code call this function. It stays a plain Python function."""
    _kernels.add(function)
    return register_jitable(**OPTIONS)(function)


def linked(function: Function) -> Function:
    """Like `kernel`, for a large one. It is compiled once, and the others call it by its name.

    Numba would copy it into every caller, and optimise each copy afresh, for seconds in all.
    """
    _kernels.add(function)
    _linked.add(function)

    @wraps(function)
    def one_signature(*arguments: Any) -> Any:
        return _compilation(function).signature

    def call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return context.call_internal(builder, _link(function), signature, arguments)

    type_callable(function)(lambda typing: one_signature)
    lower_builtin(function, types.VarArg(types.Any))(call)
    return function


def exact(function: Function) -> Function:
    """Like `kernel`, for a function of numbers whose arithmetic must keep its written order."""
    _kernels.add(function)
    return register_jitable(fastmath={"contract"}, error_model="numpy", forceinline=True)(function)


def inlined(function: Function) -> Function:
    """For a helper that is pasted into its caller. Only such a one may return part of an array.

    One with a single caller also compiles sooner this way.
    """
    _kernels.add(function)
    return numba.njit(inline="always")(function)


@cache
def compiled(function: Function) -> Function:
    """The machine code of a kernel, which releases the GIL while it runs."""
    return function if numba.config.DISABLE_JIT else _compilation(function).entry_point


@cache
def _compilation(function: Callable[..., Any]) -> Any:
    with _compiling:
        folder = cache_folder() / "kernels" / f"{function.__name__}-{_fingerprint(function)}"
        for callee in _callees(function) & _linked:
            _link(callee)  # code from the cache looks for these names as soon as it is loaded
        try:
            return _compile(function, folder)
        except Exception:  # a damaged cache raises almost anything; a real fault is raised again
            shutil.rmtree(folder, ignore_errors=True)
            return _compile(function, None)


@cache
def _link(function: Callable[..., Any]) -> Any:
    """Publish its address under a lasting name, as Numba's own names differ from run to run."""
    result = _compilation(function)
    description = copy(result.fndesc)
    description.mangled_name = f"{function.__module__}.{function.__name__}"
    address = result.library.get_pointer_to_function(result.fndesc.mangled_name)
    add_symbol(description.mangled_name, address)
    return description


def _compile(function: Callable[..., Any], folder: Path | None) -> Any:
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
    dispatcher.compile(signature)
    return dispatcher.overloads[signature]


def _fingerprint(function: Callable[..., Any]) -> str:
    """Numba's cache misses edits to the helpers in other files, so they name its folder.

    So do the modules' names: cached code imports them again, and one file can go by several.
    """
    kernels = {function, *_callees(function)}
    modules = sorted({each.__module__ for each in kernels})
    files = {*Path(__file__).parent.glob("*.py"), *(Path(inspect.getfile(f)) for f in kernels)}
    settings = (numba.config.BOUNDSCHECK, numba.config.CPU_NAME, numba.config.CPU_FEATURES)
    digest = hashlib.sha256(repr([settings, __name__, modules]).encode())
    for file in sorted(files):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def _callees(function: Callable[..., Any]) -> set[Callable[..., Any]]:
    """The kernels that it calls, directly or through others."""
    named = [function.__globals__.get(name) for name in function.__code__.co_names]
    direct = {inspect.unwrap(each) for each in named if callable(each)} & _kernels
    return direct.union(*map(_callees, direct))
