from pathlib import Path

import click

from mlclass.commands import options


@click.group(invoke_without_command=True)
@click.pass_context
def data(context: click.Context) -> None:
    """Show which data the lessons use, or get the course's own files."""
    if context.invoked_subcommand is None:
        _list()


@data.command()
def fetch() -> None:
    """Download the course's files into your cache."""
    from mlclass.commands import terminal
    from mlclass.lessons.download import download

    with terminal.progress() as update:
        download(progress=update)
    _list()


@data.command()
@click.argument("path", type=options.EXISTING)
def add(path: Path) -> None:
    """Copy data files from PATH, such as a course folder, into your cache."""
    from common.data import check_place
    from mlclass.lessons.download import add_files

    check_place(path)
    add_files(path)
    _list()


def _list() -> None:
    from common.data import SOURCES, load
    from mlclass.commands.terminal import say

    datasets = [load(name) for name in SOURCES]
    for dataset in datasets:
        say(dataset.description)
    if any(SOURCES[each.name].course and not each.is_course for each in datasets):
        say("For the handout's own numbers, use 'mlclass data fetch' or 'mlclass data add FOLDER'.")
