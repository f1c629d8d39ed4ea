"""Grade in a learner's own process, without a heap of figures or a long traceback."""

import linecache
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any


class Stopped(KeyboardInterrupt):
    """An interrupt. It still ends "Run All", but a notebook shows only its message."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


@contextmanager
def where_it_stopped(function: Callable[..., Any]) -> Iterator[None]:
    """An interrupt says which lines of the learner's code were running."""
    try:
        yield
    except KeyboardInterrupt as interrupt:
        namespace = getattr(function, "__globals__", None)
        frames = traceback.walk_tb(interrupt.__traceback__)
        own = [(frame.f_code, line) for frame, line in frames if frame.f_globals is namespace]
        own = [(code, line) for code, line in own if code.co_name.isidentifier()]
        lines = [
            f"{'Stopped' if i == 0 else 'which was'} in your {code.co_name}, at line {line}:  "
            + linecache.getline(code.co_filename, line or 0).strip()
            for i, (code, line) in enumerate(own[:4])
        ]
        advice = "The check's cases are small, so it should finish at once. Does every loop end?"
        raise Stopped("\n".join([*lines, advice]) if own else "Stopped.") from None


@contextmanager
def without_figures() -> Iterator[None]:
    """A function that draws would do so dozens of times."""
    pyplot = sys.modules.get("matplotlib.pyplot")
    with ExitStack() as stack:
        if "IPython" in sys.modules:
            from IPython.utils.capture import capture_output

            stack.enter_context(capture_output(stdout=False, stderr=False))
        if pyplot:
            earlier = pyplot.get_fignums()
            stack.callback(_close_all_but, earlier)
        yield


def _close_all_but(kept: list[int]) -> None:
    from matplotlib import pyplot

    for number in pyplot.get_fignums():
        if number not in kept:
            pyplot.close(number)
