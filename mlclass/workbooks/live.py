"""Run a live experiment: each move retrains, through the learner's functions that are right."""

import io
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from PIL import Image

from common import data
from common.errors import InputError
from common.lesson import needs
from common.live import Experiment
from mlclass import packages
from mlclass.exercises import lesson
from mlclass.grader.quietly import without_figures
from mlclass.lessons.mine import Mine
from mlclass.lessons.stand_ins import Fault, for_grades
from mlclass.locator.wording import listed
from mlclass.workbooks.output import Frame, width_of
from mlclass.workbooks.panel import show_panel
from mlclass.workbooks.work import Work

DPI = 120


class Live:
    def __init__(self, work: Work, name: str) -> None:
        known = packages.load(f"{work.exercise}.live").EXPERIMENTS
        if name not in known:
            raise InputError(f"{work.exercise} has no {name!r}; choose from {', '.join(known)}")
        self.work = work
        self.lesson = lesson(work.exercise)
        self.datasets: list[data.Dataset] = []
        self.experiment: Experiment = known[name](self._load)

        # Axes and their labels are slow to draw, so they are drawn once and pasted under each move.
        figure = self.experiment.figure
        figure.set_dpi(DPI)
        for axes in figure.axes:
            axes.autoscale(False)
        self.canvas = FigureCanvasAgg(figure)
        self.canvas.draw()
        self.background = self.canvas.copy_from_bbox(figure.bbox)
        self.fixed = {artist for axes in figure.axes for artist in axes.get_children()}

    def show(self) -> None:
        show_panel(self.experiment.controls, self.frame)

    def frame(self, **controls: Any) -> Frame:
        whose: dict[str, bool] = {}
        # To diverge is part of the game, so nothing warns of it.
        with warnings.catch_warnings(action="ignore"), without_figures():
            try:
                said = self.experiment.move(*self._arguments(whose), **controls)
            except (Fault, InputError) as fault:
                said = str(fault)
            finally:
                png = self._drawn()
        width = width_of(self.experiment.figure)
        return Frame(png, width, self.experiment.alt, [said, *self._about(whose)])

    def _load(self, name: str) -> tuple[Any, ...]:
        self.datasets.append(data.load(name))
        data.check_together(self.datasets)
        return self.datasets[-1].copies()

    def _arguments(self, whose: dict[str, bool]) -> list[Any]:
        """Calling one of these functions notes in `whose` if it was the learner's."""
        names = needs(self.experiment.move)
        graded = {name: self.lesson.graded_behind(name) for name in names}
        grades = [self.work.grade(each) for name in names for each in graded[name]]
        right = [grade for grade in grades if grade.verdict == "right"]
        mine = Mine(self.lesson, for_grades(self.work.exercise, right))

        def noting(name: str) -> Callable[..., Any]:
            def call(*arguments: Any) -> Any:
                whose.update({each: each in mine.theirs for each in graded[name]})
                return mine.functions[name](*arguments)

            return call

        return [noting(name) if graded[name] else self.work.namespace.get(name) for name in names]

    def _about(self, whose: dict[str, bool]) -> list[str]:
        said = []
        if yours := [name for name in whose if whose[name]]:
            said.append(f"This used your {listed(yours)}.")
        if ours := [name for name in whose if not whose[name]]:
            said.append(f"This used mlclass's {listed(ours)}. Yours takes over once it is right.")
        if not whose and any(map(self.lesson.graded_behind, needs(self.experiment.move))):
            said.append("This used mlclass's own functions.")
        return said

    def _drawn(self) -> bytes:
        """The picture, with what the move has added. That is then taken away again."""
        self.canvas.restore_region(self.background)
        for axes in self.experiment.figure.axes:
            added = [artist for artist in axes.get_children() if artist not in self.fixed]
            for artist in added:
                axes.draw_artist(artist)
                artist.remove()
            axes.containers.clear()  # which would keep every bar that was ever drawn
            if legend := axes.get_legend():
                axes.draw_artist(legend)
        buffer = io.BytesIO()
        picture = Image.fromarray(np.asarray(self.canvas.buffer_rgba())).convert("RGB")
        picture.save(buffer, "png", compress_level=1)
        return buffer.getvalue()
