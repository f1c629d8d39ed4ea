from pathlib import Path

import click

from mlclass.commands import options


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
    from mlclass.grader.starters import starter_files, write_new

    target = folder or options.MY_WORK / exercise
    for name, text in starter_files(exercise, lang).items():
        written = write_new(target / name, text)
        click.echo(f"Wrote {target / name}" if written else f"Kept your {target / name}")
    click.echo(
        "Fill in the functions, and check them with: mlclass grade"
        + (f' "{folder}"' if folder else "")
    )
