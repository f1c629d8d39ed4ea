import os
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

import click

from common.errors import InputError
from mlclass.commands import options
from mlclass.exercises import MY_WORK

FILL_IN = "Fill in the functions, and check them with: mlclass grade"
INSTALL = (
    'JupyterLab is not installed. In your clone of mlclass, run: pip install ".[notebook]" '
    '(or, if you installed it with pipx: pipx install --force ".[notebook]")'
)


@click.command()
@click.argument("exercise", type=options.Exercise(), metavar="EX")
@click.option("--notebook", is_flag=True, help="Write a workbook, with the chapter and the data.")
@click.option("--open", "open_it", is_flag=True, help="Open the workbook in JupyterLab.")
@click.option(
    "--lang",
    type=click.Choice(["python", "octave"], case_sensitive=False),
    default="python",
    show_default=True,
)
@click.option(
    "--dir",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write here instead of in my-work/EX.",
)
def start(exercise: str, notebook: bool, open_it: bool, lang: str, folder: Path | None) -> None:
    """Write starter files, or a workbook, for your own solutions."""
    from mlclass.grader.starters import write_starters

    folder = folder or _beside_earlier_work(exercise)
    # Windows' shells leave a ~ as it is, and so does bash in --dir=~/work.
    place = Path(os.path.expanduser(folder or MY_WORK / exercise))  # noqa: PTH111 (never raises)
    if notebook or open_it:
        if lang != "python":
            raise click.UsageError(
                "workbooks are in Python; for Octave, leave out --notebook and --open"
            )
        _start_workbook(exercise, place, open_it)
        return
    _report(write_starters(exercise, lang, place))
    where = f' "{place}"' if folder else ""
    if lang == "octave":
        _add_octave_data(exercise, place, where)
    else:
        click.echo(FILL_IN + where)


def _beside_earlier_work(exercise: str) -> Path | None:
    """Its folder in the my-work that we are inside, if any. One nested in that would hide it."""
    here = Path.cwd()
    if MY_WORK.is_dir():
        return None
    tops = (each for each in (here, *here.parents) if each.name == MY_WORK.name)
    return next((Path(os.path.relpath(top / exercise)) for top in tops), None)


def _report(files: Iterable[tuple[Path, bool]]) -> None:
    for path, written in files:
        click.echo(f"Wrote {path}" if written else f"Kept your {path}")


def _add_octave_data(exercise: str, folder: Path, where: str) -> None:
    """And say how to use it. `where` names the folder in a command, unless it is the usual one."""
    from mlclass.grader import octave_data

    _report(octave_data.write_data(exercise, folder))
    fingerprints = octave_data.fingerprints_in(exercise, folder)
    for file in octave_data.unlike_the_lessons(exercise, fingerprints):
        click.echo(f"Your {file} is not what the lessons use. For theirs, move it and start again.")

    click.echo(FILL_IN + where)
    click.echo("To try a function that you have written on the data, start Octave and type:")
    quoted = str(folder.absolute()).replace("'", "''")
    for line in f"cd('{quoted}');", *octave_data.first_try(exercise, fingerprints):
        click.echo(f"    {line}")
    mine = where or f" {MY_WORK}"
    click.echo(f"To see your functions' figures: mlclass run {exercise} --mine{mine} --open")


def _start_workbook(exercise: str, folder: Path, open_it: bool) -> None:
    from mlclass.workbooks.writing.notebook import write_workbook

    path, written = write_workbook(exercise, folder)
    _report([(path, written)])
    has_jupyterlab = find_spec("jupyterlab") is not None
    if open_it and not has_jupyterlab:
        raise InputError(INSTALL)
    if open_it:
        click.echo("Starting JupyterLab. Leave this window open; to stop it, press Ctrl-C twice.")
        _open_in_jupyterlab(path)
    elif has_jupyterlab:
        click.echo("Add --open to open it in JupyterLab. VS Code and Colab can open it too.")
    else:
        click.echo(f"VS Code and Colab can open it. For --open, {INSTALL}")


def _open_in_jupyterlab(path: Path) -> None:
    from jupyterlab.labapp import main

    path = path.resolve()
    # From the working folder, its file browser also reaches the other exercises.
    top = Path.cwd() if path.is_relative_to(Path.cwd()) else path.parent
    arguments = [str(path), f"--ServerApp.root_dir={top}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in a container, where it would refuse
        arguments.append("--allow-root")
    main(arguments)
