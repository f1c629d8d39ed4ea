"""The output folder: an index, a page for each exercise, and a folder of figures for each page."""

import os
import struct
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any, Self

from common.errors import InputError
from common.files import write_atomically
from common.lesson import Picture, Slider
from mlclass.exercises import EXERCISES, folder
from mlclass.pages import drawing, html
from mlclass.results import LessonResult
from mlclass.workers import new_pool


class Site:
    """Figures are drawn in other processes while the lessons go on. `finish` writes everything."""

    def __init__(self, out: Path, workers: int = 4) -> None:
        self.out = out
        out.mkdir(parents=True, exist_ok=True)
        workers = min(workers, os.cpu_count() or 1)
        self._pool = new_pool(workers)
        for _ in range(workers):
            self._pool.submit(drawing.warm_up)
        self._pages: list[tuple[LessonResult, Path]] = []
        self._figures: dict[str, Future[bytes]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: Any) -> None:
        self._pool.shutdown(cancel_futures=True)

    def add(self, result: LessonResult, notes: Path | None = None) -> None:
        self._pages.append((result, notes or folder(result.name) / "README.md"))
        for item in (item for part in result.parts for item in part.items):
            for each in item.steps.values() if isinstance(item, Slider) else [item]:
                if isinstance(each, Picture):
                    name = f"{result.name}/{each.name}.png"
                    self._figures[name] = self._pool.submit(drawing.draw, each)

    def finish(self, update: Callable[[str], Any] = len) -> Path:
        """Write the files, and return the page to open first."""
        files, sizes = {}, {}
        for count, (name, figure) in enumerate(self._figures.items(), 1):
            update(f"Drawing figure {count} of {len(self._figures)}")
            files[name] = figure.result()
            sizes[name] = struct.unpack(">II", files[name][16:24])  # from the PNG header

        names = [result.name for result, _ in self._pages]
        ready = [e for e in EXERCISES if e in names or _is_ours(self.out / f"{e}.html")]
        for result, notes in self._pages:
            files[f"{result.name}.html"] = html.page(result, notes, sizes, ready).encode()
        if lessons := set(names) <= set(EXERCISES):
            files["index.html"] = html.index(ready).encode()

        for path in map(self.out.joinpath, files):
            if path.exists() and not _is_ours(path):
                raise InputError(
                    f"{path} was not made by mlclass, so it stays; choose another --out"
                )
        for name, content in files.items():
            write_atomically(self.out / name, content)
        return self.out / ("index.html" if lessons and len(names) > 1 else f"{names[0]}.html")


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return drawing.SIGNATURE.encode() in file.read(300)
