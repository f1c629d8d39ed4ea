"""Keep BLAS to one thread while training, because its idle threads spin on the cores we need."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

import scipy.linalg  # noqa: F401  (the controller sees only the libraries loaded before it)
from threadpoolctl import ThreadpoolController

_controller = cache(ThreadpoolController)
_counting, _restore = threading.Lock(), ExitStack()
_trainings: list[None] = []


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """The setting is global, so the last of several trainings to finish restores it."""
    with _counting:
        if not _trainings:
            _restore.enter_context(_controller().limit(limits=1, user_api="blas"))
        _trainings.append(None)
    try:
        yield
    finally:
        with _counting:
            _trainings.pop()
            if not _trainings:
                _restore.close()
