from pathlib import Path

import click

from mlclass.commands import options
from mlclass.exercises import MY_WORK


@click.command()
@click.argument("exercise", type=options.Exercise(), metavar="EX")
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
def start(exercise: str, lang: str, folder: Path | None) -> None:
    """Write starter files for your own solutions."""
    from mlclass.grader.starters import write_starters

    for path, written in write_starters(exercise, lang, folder or MY_WORK / exercise):
        click.echo(f"Wrote {path}" if written else f"Kept your {path}")
    where = f' "{folder}"' if folder else ""
    click.echo(f"Fill in the functions, and check them with: mlclass grade{where}")
