import click

import mlclass
from mlclass.commands import options


@click.command()
@click.argument("function")
@options.which_exercise
def explain(function: str, exercise: str | None) -> None:
    """Show a function's formula beside its solution in Octave and NumPy."""
    from mlclass.commands.terminal import show

    show(mlclass.explain(function, exercise).blocks())
