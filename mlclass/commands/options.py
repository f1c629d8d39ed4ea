"""Arguments and options that several commands share."""

from pathlib import Path

import click

from common.errors import InputError
from mlclass.exercises import as_exercise


class Exercise(click.ParamType):
    """An exercise as people type it: ex2, EX2, ex2/ or 2."""

    name = "exercise"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        try:
            return as_exercise(value)
        except InputError as error:
            self.fail(str(error))


EXISTING = click.Path(exists=True, path_type=Path)

which_exercise = click.option("--ex", "exercise", type=Exercise(), help="For predict: ex2 or ex3.")
exercises = click.argument("exercises", nargs=-1, type=Exercise(), metavar="[EX]...")
data = click.option("--data", type=EXISTING, help="A data file, or a folder to search for them.")
out = click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="mlclass-output",
    show_default=True,
    help="Where the pages and figures go.",
)
no_figures = click.option("--no-figures", is_flag=True, help="Write no figures and no pages.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
