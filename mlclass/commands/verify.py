import sys
from pathlib import Path

import click

from mlclass.commands import options
from mlclass.exercises import EXERCISES


@click.command()
@options.exercises
@options.data
def verify(exercises: tuple[str, ...], data: Path | None) -> None:
    """Compare every function and lesson with a live Octave."""
    from common.data import check_place
    from mlclass.commands import terminal
    from mlclass.lessons.reference import Reference
    from mlclass.lessons.verification import verify

    check_place(data)
    verdicts = []
    with Reference() as octave:
        for exercise in exercises or EXERCISES:
            with terminal.progress() as update:
                verification = verify(octave, exercise, data, update)
            terminal.show(verification.blocks())
            verdicts += [gap.agrees for gap in verification.gaps]
    terminal.say(
        f"{sum(verdicts)} of {len(verdicts)} quantities agree with Octave {octave.version}."
    )
    sys.exit(not all(verdicts))
