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
    from mlclass.commands import terminal
    from mlclass.fitting.model import fit_table

    with ExitStack() as stack:
        update = stack.enter_context(terminal.progress())
        if not no_figures:  # first, so that Matplotlib loads while the model trains
            from mlclass.pages.site import Site

            site = stack.enter_context(Site(out, workers=1))
        fitted = fit_table(
            file,
            target,
            model=model,
            ignore=ignore,
            seed=seed,
            new_table=predict,
            curve=not no_figures,
            progress=update,
        )
        if predict:
            saved = fitted.save_predictions(out / f"{predict.stem}-predictions.csv")
        if not no_figures:
            site.add(fitted.report)
            page = site.finish(update)

    if as_json:
        summary = fitted.as_json()
        if predict:
            summary["predictions_file"] = str(saved)
        terminal.print_json(summary)
    else:
        terminal.show(fitted.report.details(pictures=False))
        if not no_figures:
            terminal.say(f"Page and figures: {page}")
