"""End a child process when this one ends, even if this one is killed.

A killed process cannot tidy up, and a child that is stuck in a loop cannot notice. So a third
process, the guard, reads a pipe from this one. Every system closes that pipe when we end.
"""

import signal
import subprocess
import sys
from contextlib import suppress
from functools import cache
from tempfile import gettempdir
from typing import Any

import psutil


def end_with_this_process(pid: int) -> None:
    """Call it in the parent, with the id of a child that it has just started."""
    with suppress(OSError):  # if somebody has killed the guard, the work can still go on
        _guard().stdin.write(b"%d\n" % pid)


def kill_with_descendants(process: psutil.Process) -> None:
    with suppress(psutil.Error):  # it has ended already
        for each in [process, *process.children(recursive=True)]:
            with suppress(psutil.Error):
                each.kill()


@cache
def _guard() -> Any:
    """One guard serves all the children. It runs this file as a script."""
    return subprocess.Popen(
        [sys.executable, "-P", __file__],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd=gettempdir(),  # Windows cannot delete or rename a folder that a process is in
        start_new_session=True,
    )


def _keep_guard() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows, Ctrl-C reaches the whole console
    children = []
    for line in sys.stdin:
        with suppress(psutil.Error):
            # A Process knows when it began, so a later one with the same id is never killed.
            children.append(psutil.Process(int(line)))
    for child in children:
        kill_with_descendants(child)


if __name__ == "__main__":
    _keep_guard()
