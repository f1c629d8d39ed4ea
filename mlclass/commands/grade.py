import re
import sys
from pathlib import Path

import click

from common.errors import InputError
from mlclass.commands import options


@click.command()
@click.argument("path", required=False, type=click.Path(path_type=Path))
@click.option("--ex", "exercise", type=options.Exercise(), help="Grade this exercise only.")
@click.option("--watch", is_flag=True, help="Grade again whenever you save.")
@options.as_json
def grade(path: Path | None, exercise: str | None, watch: bool, as_json: bool) -> None:
    """Grade your solutions, in Python or Octave.

    PATH is a file, a notebook, a folder or a whole course tree. By default it is my-work, or else
    the working folder. This runs the code, so grade only code that you trust.
    """
    from mlclass.grader import report
    from mlclass.grader.discovery import find_work, is_ours
    from mlclass.grader.grading import grade_submission

    if path and re.fullmatch(r"ex\d", str(path)) and (is_ours(path) or not path.exists()):
        path, exercise = None, options.Exercise().convert(str(path), None, None)
    if path is None:
        started = find_work(options.MY_WORK, [exercise]) if exercise else find_work(options.MY_WORK)
        path = options.MY_WORK if started else Path()
    if not path.exists():
        raise InputError(f"{path} does not exist")
    if watch:
        report.watch(path, exercise, as_json)
    graded = [(each, grade_submission(each)) for each in report.work_under(path, exercise)]
    sys.exit(not report.report(graded, as_json))
