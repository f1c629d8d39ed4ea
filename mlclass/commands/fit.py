from contextlib import ExitStack
from pathlib import Path

import click

from mlclass.commands import options

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("file", type=FILE)
@click.option(
    "--target", metavar="COLUMN", help="A name, or a position from 1. By default the last."
)
@click.option("--model", type=click.Choice(["linear", "logistic", "network"], case_sensitive=False))
@click.option("--ignore", metavar="COLUMN", multiple=True, help="Leave this column out.")
@click.option("--predict", type=FILE, help="A table of new rows to predict for.")
@click.option("--seed", type=click.IntRange(0), default=0, help="Shuffle the rows another way.")
@options.out
@options.no_figures
@options.as_json
def fit(
    file: Path,
    target: str | None,
    model: str | None,
    ignore: tuple[str, ...],
    predict: Path | None,
    seed: int,
    out: Path,
    no_figures: bool,
    as_json: bool,
) -> None:
    """Fit a model to your own table, and say what to try next."""
    from common.table.reader import TextTable
    from mlclass import terminal
    from mlclass.fitting import predictions, report
    from mlclass.fitting.problem import make_problem
    from mlclass.fitting.search import search, split

    with ExitStack() as stack:
        update = stack.enter_context(terminal.progress())
        update(f"Reading {file}")
        problem, notes = make_problem(TextTable(file), target, model, ignore), []
        if predict:  # a fault in the new table should show before the search, not after it
            new, written = TextTable(predict), out / f"{predict.stem}-predictions.csv"
            examples = predictions.new_examples(problem, new)
        if not no_figures:
            from mlclass.pages.site import Site

            site = stack.enter_context(Site(out, workers=1))
        found = search(problem, split(problem, seed), seed, not no_figures, update)
        if predict:
            notes = predictions.write_predictions(problem, found, new, *examples, written, file)
        result = report.as_lesson(file, problem, found, notes)
        if not no_figures:
            site.add(result, report.NOTES)
            page = site.finish(update)

    if as_json:
        terminal.print_json(report.as_json(problem, found, notes))
    else:
        terminal.show(result)
        if not no_figures:
            terminal.say(f"Page and figures: {page}")
