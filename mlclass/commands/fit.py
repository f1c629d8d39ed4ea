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
@click.option(
    "--keep", metavar="COLUMN", multiple=True, help="Use it, though it would be left out."
)
@click.option("--category", metavar="COLUMN", multiple=True, help="Its numbers are codes.")
@click.option("--header/--no-header", default=None, help="Whether the first row holds names.")
@click.option("--decimal", metavar="MARK", help='"." or ",", for numbers such as 1,234.')
@click.option("--encoding", metavar="NAME", help="A code page, such as cp1251, gbk or cp932.")
@click.option("--sheet", metavar="NAME", help="Of a workbook. By default the largest.")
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
    keep: tuple[str, ...],
    category: tuple[str, ...],
    header: bool | None,
    decimal: str | None,
    encoding: str | None,
    sheet: str | None,
    predict: Path | None,
    seed: int,
    out: Path,
    no_figures: bool,
    as_json: bool,
) -> None:
    """Fit a model to your own table, and say what to try next."""
    from common.table.options import Reading
    from mlclass.commands import terminal
    from mlclass.fitting.procedure import fit_table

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
            keep=keep,
            category=category,
            seed=seed,
            reading=Reading(header, decimal, encoding, sheet),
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
        if not no_figures:
            summary["page"] = str(page)
        terminal.print_json(summary)
    else:
        terminal.show(fitted.report.details(pictures=False))
        if not no_figures:
            terminal.say(f"Page and figures: {page}")
