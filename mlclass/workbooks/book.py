"""The `book` of a workbook."""

from types import ModuleType
from typing import TYPE_CHECKING

from IPython import get_ipython
from threadpoolctl import threadpool_limits

from common.errors import InputError
from mlclass import packages
from mlclass.display.blocks import Shown
from mlclass.exercises import as_exercise
from mlclass.workbooks.score import Score
from mlclass.workbooks.work import Work

if TYPE_CHECKING:
    from mlclass.workbooks.step import Step


class Workbook:
    """One exercise, in the notebook that is running. It marks that as an mlclass starter."""

    def __init__(self, exercise: str) -> None:
        shell = get_ipython()
        if shell is None:
            raise InputError("a workbook runs in a notebook; see 'mlclass start ex1 --notebook'")
        self._work = Work(as_exercise(exercise), shell.user_ns)
        # NumPy and SciPy each bring threads. Under `minimize` they fight, and training crawls.
        import scipy.linalg  # noqa: F401  (only what is loaded can be limited)

        threadpool_limits(1, "blas")

    def ready(self, *names: str) -> bool:
        """Whether these functions of yours can be called yet. If not, it says what is missing."""
        return self._work.is_ready(dict.fromkeys(names))

    def step(self, part: str) -> "Step":
        """One step of the assignment. It loads data, and shows results beside the expected."""
        from mlclass.workbooks.step import Step

        return Step(self._work, part)

    def lecture(self, part: str, **settings: float) -> None:
        """Show an experiment from the lectures. It runs on mlclass's functions, and not yours."""
        from mlclass.workbooks.lecture import show_lecture

        show_lecture(self._work.exercise, part, settings)

    def live(self, name: str) -> None:
        """Show an experiment with controls. It uses each function of yours that is right."""
        from mlclass.workbooks.live import Live

        Live(self._work, name).show()

    def score(self) -> Shown:
        """Your points for the functions as they now stand, and what to do next."""
        return Score.of(self._work)

    def module(self, name: str) -> ModuleType:
        """One of mlclass's modules. An `import` would find a file of yours with the same name."""
        return packages.load(name)
