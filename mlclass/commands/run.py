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
@click.option("--mine", type=options.EXISTING, help="Use your own functions from here.")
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
    """Run the lessons (all of them by default), and check them against Octave."""
    if open_pages and no_figures:
        raise click.UsageError("--open has nothing to show with --no-figures")
    from mlclass.commands import terminal
    from mlclass.lessons.request import Request

    settings = {name.strip(): text for name, _, text in (pair.partition("=") for pair in pairs)}
    request = Request.of(exercises or EXERCISES, part, data, settings, mine)
    results = []
    with ExitStack() as stack:
        site = None
        if not no_figures:
            from mlclass.pages.site import Site

            site = stack.enter_context(Site(out))
        for exercise in request.exercises:
            with terminal.progress() as update:
                results.append(request.run(exercise, update))
            if site:
                site.add(results[-1])
            if not as_json:
                terminal.show(results[-1].details(pictures=False))
        if site:
            with terminal.progress() as update:
                page = site.finish(update)

    if as_json:
        terminal.print_json([row for result in results for row in result.rows])
    else:
        for result in results:
            terminal.say(f"{result.name}: {result.summary}", "bold")
        if site:
            terminal.say(f"Pages and figures: {page}")
    if open_pages:
        _open_in_browser(page.resolve())
    sys.exit(not all(result.passed for result in results))


def _open_in_browser(page: Path) -> None:
    status = click.launch(str(page))  # not as a URL, in which Windows misreads accented letters
    if status != 0:
        click.echo(f"Could not start a browser. Open this file in yours: {page}", err=True)
