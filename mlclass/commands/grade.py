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
@click.option("--only", metavar="FUNCTION", help="Grade this function only.")
@click.option(
    "--debug",
    is_flag=True,
    help="With --only: run its smallest failing case, with your prints and breakpoints.",
)
@click.option("--watch", is_flag=True, help="Grade again whenever you save.")
@options.as_json
def grade(
    paths: tuple[Path, ...],
    exercise: str | None,
    only: str | None,
    debug: bool,
    watch: bool,
    as_json: bool,
) -> None:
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
    if debug and not only:
        raise InputError("--debug runs one function; name it, as in --only computeCost --debug")
    if debug and (watch or as_json or len(paths) > 1):
        raise InputError("--debug takes one path, and neither --watch nor --json")
    if watch:
        _watch(paths, exercise, only, as_json)
    report = mlclass.grade(*paths, exercise=exercise, only=only)
    if debug:
        _debug(report)
    _print(report, as_json)
    sys.exit(not report.passed)


def _debug(report: "Report") -> None:
    from mlclass.commands import terminal
    from mlclass.grader.debugging import debug

    debug(report, terminal.verbatim)
    terminal.say()


def _watch(paths: tuple[Path, ...], exercise: str | None, only: str | None, as_json: bool) -> None:
    from mlclass.grader.watching import watch

    for report in watch(paths, exercise, only):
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
