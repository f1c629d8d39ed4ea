import click

from mlclass.commands import options


@click.command()
@click.argument("function")
@options.which_exercise
def hint(function: str, exercise: str | None) -> None:
    """Give hints for a function, from gentle to specific.

    In a terminal they come one at a time.
    """
    import sys

    from mlclass.exercises import find_tasks
    from mlclass.terminal import say

    for name, task in find_tasks(function, exercise):
        say(f"{task.name} ({name})", "bold")
        for number, text in enumerate(task.hints, 1):
            asking = number > 1 and sys.stdin.isatty() and sys.stdout.isatty()
            if asking and not click.confirm("Another hint?", default=True):
                break
            say(f"{number}. {text}")
