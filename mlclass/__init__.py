"""Andrew Ng's Machine Learning course in Python: run its exercises, and have your own checked."""

from mlclass import packages  # noqa: F401  (first, as it steers the imports of all the others)
from mlclass.interface import check, debug, explain, fit, grade, hint, load, run, workbook

__all__ = ["check", "debug", "explain", "fit", "grade", "hint", "load", "run", "workbook"]
