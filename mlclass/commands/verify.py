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
    from mlclass import terminal
    from mlclass.octave.comparison import calls, compare, lesson_gaps, worst
    from mlclass.octave.session import Octave
    from mlclass.runner import run_lesson

    options.check_data(data)
    verdicts = []
    with Octave() as octave:
        for exercise in exercises or EXERCISES:
            with terminal.progress() as update:
                result = run_lesson(exercise, data=data, octave=octave, starting=update)
                update(f"{exercise}: comparing each function")
                gaps = worst(g for c in calls(exercise, data) for g in compare(octave, exercise, c))
            gaps += lesson_gaps(result)
            verdicts += [gap.agrees for gap in gaps]
            terminal.say(f"{exercise}: {result.title}", "bold underline")
            for dataset in result.datasets:
                terminal.say(dataset.description, "dim")
            rows = [
                [
                    gap.quantity,
                    f"{gap.difference:.1e}",
                    f"{gap.scale:.1e}",
                    "✓" if gap.agrees else "✗",
                ]
                for gap in gaps
            ]
            terminal.print_table(["Quantity", "Largest difference", "Largest entry", ""], rows)
            terminal.say()
        terminal.say(
            f"{sum(verdicts)} of {len(verdicts)} quantities agree with Octave {octave.version}."
        )
    sys.exit(not all(verdicts))
