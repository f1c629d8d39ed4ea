"""Let a function that reads one of its inputs from a file find ours, wherever it looks."""

import builtins
import io
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import Any

from numpy.lib import _datasource

OPENERS = builtins, io, _datasource  # np.loadtxt and its kin go through the last


@dataclass(frozen=True)
class ServedFile:
    """It travels after the arguments of a call, but is not passed as one."""

    name: str
    text: str

    def write_in(self, folder: Path) -> None:
        (folder / self.name).write_bytes(self.text.encode())


def split(arguments: Sequence[Any]) -> tuple[list[Any], list[ServedFile]]:
    """The real arguments, and the files."""
    files = [each for each in arguments if isinstance(each, ServedFile)]
    return list(arguments[: len(arguments) - len(files)]), files


@contextmanager
def serving(files: Sequence[ServedFile]) -> Iterator[None]:
    """Meanwhile, Python opens each of these in place of any file of the same name."""
    if not files:
        yield
        return
    usual = [owner.open for owner in OPENERS]
    with TemporaryDirectory(prefix="mlclass-", ignore_cleanup_errors=True) as folder:
        for file in files:
            file.write_in(Path(folder))
        paths = {file.name.lower(): os.fspath(Path(folder, file.name)) for file in files}
        try:
            for owner, opener in zip(OPENERS, usual, strict=True):
                vars(owner)["open"] = _redirected(opener, paths)
            yield
        finally:
            for owner, opener in zip(OPENERS, usual, strict=True):
                vars(owner)["open"] = opener


def _redirected(opener: Callable[..., Any], paths: dict[str, str]) -> Callable[..., Any]:
    def opening(file: Any, *options: Any, **named: Any) -> Any:
        if isinstance(file, str | os.PathLike):  # the path may have either kind of slash
            file = paths.get(PureWindowsPath(file).name.lower(), file)
        return opener(file, *options, **named)

    return opening
