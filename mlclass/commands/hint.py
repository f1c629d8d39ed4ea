import sys

import click

import mlclass
from mlclass.commands import options


@click.command()
@click.argument("function")
@options.which_exercise
def hint(function: str, exercise: str | None) -> None:
    """Give hints for a function, from gentle to specific.

    In a terminal they come one at a time.
    """
    from mlclass.commands.terminal import say

    one_at_a_time = sys.stdin.isatty() and sys.stdout.isatty()
    for title, hints in mlclass.hint(function, exercise).by_function.items():
        say(title, "bold")
        for number, text in enumerate(hints, 1):
            if one_at_a_time and number > 1 and not click.confirm("Another hint?", default=True):
                break
            say(f"{number}. {text}")
