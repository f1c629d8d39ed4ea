"""Keep BLAS to one thread while training, because its idle threads spin on the cores we need."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import scipy.linalg  # noqa: F401  (the controller sees only the libraries loaded before it)
from threadpoolctl import ThreadpoolController

_lock = threading.RLock()
_trainings: dict[object, int] = {}  # each one that is under way, and the thread that it runs in
_usual_threads: dict[Any, int] = {}  # for each library that is being held to one


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """The setting is global, so the last of several trainings to finish restores it."""
    training = object()
    try:
        _begin(training)
        yield
    finally:
        # Ctrl-C can cut either step short, so `_end` is safe to run at any point, and to repeat.
        try:
            _end(training)
        except BaseException:
            _end(training)
            raise


def _begin(training: object) -> None:
    with _lock:
        _trainings[training] = threading.get_ident()
        for library in _libraries():
            if library not in _usual_threads:
                _usual_threads[library] = library.get_num_threads()
                _set_threads(library, 1)


def _end(training: object) -> None:
    with _lock:
        _trainings.pop(training, None)
        if not _trainings:
            for library, threads in _usual_threads.items():
                _set_threads(library, threads)
            _usual_threads.clear()


def _set_threads(library: Any, threads: int) -> None:
    library.set_num_threads(threads)
    # Newer threadpoolctl ignores all other threads until this one lets go, and the last training
    # to finish may be in another.
    if hasattr(library, "clear_controlling_thread"):
        library.clear_controlling_thread()


@cache
def _libraries() -> list[Any]:
    return ThreadpoolController().select(user_api="blas").lib_controllers


def _forget_other_threads() -> None:
    """A forked child has only the thread that forked, so the others' trainings would never end."""
    _lock.release()
    for training, thread in list(_trainings.items()):
        if thread != threading.get_ident():
            _end(training)


if hasattr(os, "register_at_fork"):  # Windows has no fork
    # Wait for the lock, or the child could inherit it from a thread that will never release it.
    os.register_at_fork(
        before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_forget_other_threads
    )
