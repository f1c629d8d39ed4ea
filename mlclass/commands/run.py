import sys
from contextlib import ExitStack
from pathlib import Path

import click

from mlclass.commands import options
from mlclass.exercises import EXERCISES


@click.command()
@options.exercises
@click.option("--part", help="Run one part only. Its name is in brackets in the output.")
@options.data
@click.option("--set", "pairs", multiple=True, metavar="NAME=VALUE", help="Such as alpha=0.3.")
@click.option("--mine", type=options.EXISTING, help="Use your own Python functions from here.")
@options.out
@options.no_figures
@click.option("--open", "open_pages", is_flag=True, help="Show the pages in your browser.")
@options.as_json
def run(
    exercises: tuple[str, ...],
    part: str | None,
    data: Path | None,
    pairs: tuple[str, ...],
    mine: Path | None,
    out: Path,
    no_figures: bool,
    open_pages: bool,
    as_json: bool,
) -> None:
    """Run the lessons (all five by default), and check them against Octave."""
    if open_pages and no_figures:
        raise click.UsageError("--open has nothing to show with --no-figures")
    from mlclass import settings, terminal
    from mlclass.runner import run_lesson

    options.check_data(data)
    chosen = settings.with_part(exercises or EXERCISES, part)
    changes = settings.parse(pairs, chosen, part)
    results = []
    with ExitStack() as stack:
        site = learner = None
        if mine:
            from mlclass.grader.mine import learner_functions

            learner = stack.enter_context(learner_functions(mine, chosen))
        if not no_figures:
            from mlclass.pages.site import Site

            site = stack.enter_context(Site(out))
        for exercise in chosen:
            usual = settings.usual_settings(exercise, part)
            with terminal.progress() as update:
                result = run_lesson(
                    exercise,
                    part=part,
                    data=data,
                    settings={name: value for name, value in changes.items() if name in usual},
                    mine=learner(exercise) if learner else None,
                    starting=update,
                )
            results.append(result)
            if site:
                site.add(result)
            if not as_json:
                terminal.show(result)
        if site:
            with terminal.progress() as update:
                index = site.finish(update)

    if as_json:
        terminal.print_json([row for result in results for row in result.as_json()])
    else:
        for result in results:
            terminal.say(f"{result.name}: {result.summary}", "bold")
        if site:
            terminal.say(f"Pages and figures: {index}")
    if open_pages:
        click.launch(index.resolve().as_uri())
    sys.exit(any(checked.agrees is False for result in results for checked in result.checked))
