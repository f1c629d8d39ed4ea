import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

import mlclass
from common.errors import InputError
from mlclass.commands import options
from mlclass.exercises import as_exercise

if TYPE_CHECKING:
    from mlclass.grader.report import Report


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path), metavar="[PATH]...")
@click.option("--ex", "exercise", type=options.Exercise(), help="Grade this exercise only.")
@click.option("--watch", is_flag=True, help="Grade again whenever you save.")
@options.as_json
def grade(paths: tuple[Path, ...], exercise: str | None, watch: bool, as_json: bool) -> None:
    """Grade your solutions, in Python or Octave.

    PATH is a file, a notebook, a folder or a whole course tree. By default it is my-work, or else
    the working folder. Several are graded as separate people. This runs the code, so grade only
    code that you trust.
    """
    from mlclass.grader.discovery import is_ours

    named = len(paths) == 1 and re.fullmatch(r"ex\d", str(paths[0]))
    if named and (is_ours(paths[0]) or not paths[0].exists()):  # so the exercise is meant
        exercise = as_exercise(str(paths[0]))
        paths = ()
    if watch:
        _watch(paths, exercise, as_json)
    report = mlclass.grade(*paths, exercise=exercise)
    _print(report, as_json)
    sys.exit(not report.passed)


def _watch(paths: tuple[Path, ...], exercise: str | None, as_json: bool) -> None:
    from mlclass.grader.watching import watch

    for report in watch(paths, exercise):
        if not as_json:
            click.clear()
        if isinstance(report, InputError):
            click.echo(f"Error: {report}", err=True)
        else:
            _print(report, as_json)
        click.echo("Watching for changes. Press Ctrl-C to stop.", err=True)


def _print(report: "Report", as_json: bool) -> None:
    from mlclass.commands import terminal

    if not as_json:
        terminal.show(report.blocks())
        return
    terminal.print_json(report.rows)
    for marks in report.people:
        for problem in marks.problems:
            click.echo(problem, err=True)
