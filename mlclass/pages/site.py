"""The output folder: an index, a page for each exercise, and a folder of figures for each page."""

import os
import struct
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Self

from common.errors import InputError
from common.files import write_atomically
from common.lesson import Picture, Slider
from mlclass.exercises import EXERCISES
from mlclass.lessons.results import LessonResult
from mlclass.pages import drawing, html
from mlclass.pages.figure_cache import KeptFigure
from mlclass.pages.workers import new_pool

KEEP_BYTES = "surrogateescape"  # an earlier page keeps all but its links, however it was saved


class Site:
    """Figures are drawn in other processes while the lessons go on. `finish` writes everything."""

    def __init__(self, out: Path, workers: int = 4) -> None:
        """With no workers they are drawn in this process, which any script can allow."""
        self.out = out
        workers = min(workers, os.cpu_count() or 1)
        self._pool = new_pool(workers) if workers else None
        if self._pool:
            self._pool.submit(drawing.warm_up)  # the others start only if there is work for them
        self._results: dict[str, LessonResult] = {}
        self._figures: dict[str, Callable[[], bytes]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: Any) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def add(self, result: LessonResult) -> None:
        # A part, other settings or a learner's functions get a page of their own.
        name = "-".join([result.page or result.name, *result.variation.words])
        self._results[name] = result
        for item in (item for part in result.parts for item in part.items):
            for each in item.steps.values() if isinstance(item, Slider) else [item]:
                if isinstance(each, Picture):
                    self._figures[f"{name}/{each.name}.png"] = self._png_of(result.name, each)

    def finish(self, progress: Callable[[str], None] = lambda text: None) -> Path:
        """Write the files, and return the page to open first."""
        files = {}
        sizes = {}
        for count, (file, draw) in enumerate(self._figures.items(), 1):
            progress(f"Drawing figure {count} of {len(self._figures)}")
            files[file] = draw()
            sizes[file] = struct.unpack(">II", files[file][16:24])  # from the PNG header

        pages = self._earlier_pages()
        for name, result in self._results.items():
            pages[name] = html.page(result, name, sizes)
            if result.name in EXERCISES and not result.variation.mine:  # which shows no solutions
                files[f"{name}/kernel.html"] = html.kernel_page(result.name, name).encode()
        files[html.FONT_FILE] = html.font().encode()
        names = sorted(pages, key=lambda name: (name not in EXERCISES, name))
        titles = {name: html.title_of(pages[name]) for name in names}
        pages["index"] = html.index(titles)
        for name, page in pages.items():  # the earlier ones too, so that each links to all
            files[f"{name}.html"] = html.with_links(page, name, titles).encode(errors=KEEP_BYTES)

        for path in map(self.out.joinpath, files):
            if path.exists() and not _is_ours(path):
                raise InputError(
                    f"{path} was not made by mlclass, so it stays; choose another --out"
                )
        for file, content in files.items():
            write_atomically(self.out / file, content)
        first, *others = self._results
        return self.out / ("index.html" if others else f"{first}.html")

    def _png_of(self, subject: str, picture: Picture) -> Callable[[], bytes]:
        # A user's table stays out of the cache. So does what their own process draws, in its style.
        if subject not in EXERCISES or not self._pool:
            return self._drawing_of(picture)
        kept = KeptFigure(subject, picture)
        if png := kept.read():
            return lambda: png
        draw = self._drawing_of(picture)
        return lambda: kept.write(draw())

    def _drawing_of(self, picture: Picture) -> Callable[[], bytes]:
        if self._pool:
            return self._pool.submit(drawing.draw, picture).result
        return partial(drawing.draw, picture)

    def _earlier_pages(self) -> dict[str, str]:
        paths = [
            path for path in self.out.glob("*.html") if path.stem != "index" and _is_ours(path)
        ]
        return {path.stem: path.read_bytes().decode(errors=KEEP_BYTES) for path in paths}


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return drawing.SIGNATURE.encode() in file.read(300)
