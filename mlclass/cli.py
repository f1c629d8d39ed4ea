"""The `mlclass` command."""

import atexit
import gc
import os
import signal
import sys
from typing import Any

import click

from common.errors import InputError
from mlclass.commands.data import data
from mlclass.commands.explain import explain
from mlclass.commands.fit import fit
from mlclass.commands.grade import grade
from mlclass.commands.hint import hint
from mlclass.commands.run import run
from mlclass.commands.start import start
from mlclass.commands.verify import verify
from mlclass.display.plain import spell_out_symbols


class Program(click.Group):
    def main(self, *args: Any, **options: Any) -> Any:
        spell_out_symbols()
        # Jupyter hands down its own way of showing figures. Matplotlib would refuse to load where
        # that is not installed, and we only write files.
        os.environ.pop("MPLBACKEND", None)
        # Importing makes a great many objects and no garbage. Searching them, again and again and
        # once more on the way out, would take a quarter of a short command's time.
        gc.set_threshold(200_000)
        atexit.register(gc.freeze)
        # Unwind when asked to stop, so that no child process or scratch folder is left behind.
        for name in {"SIGTERM", "SIGHUP"} & set(vars(signal)):
            signal.signal(getattr(signal, name), signal.default_int_handler)
        return super().main(*args, **options)

    def invoke(self, context: click.Context) -> Any:
        """A user's mistake ends in one line and status 2. A bug of ours keeps its traceback."""
        try:
            return super().invoke(context)
        except BrokenPipeError:
            raise  # Click ends quietly, as `| head` expects
        except KeyboardInterrupt:
            sys.exit(130)
        except click.UsageError as error:
            click.echo(f"Error: {error.format_message()}", err=True)
            sys.exit(2)
        except (InputError, OSError, MemoryError) as error:
            named = isinstance(error, OSError) and error.filename
            message = f"{error.filename}: {error.strerror}" if named else str(error)  # type: ignore[union-attr]
            click.echo(f"Error: {message or 'out of memory'}", err=True)
            sys.exit(2)

    def resolve_command(self, context: click.Context, args: list[str]) -> Any:
        if args[0] in ("submit", "check"):  # the course's word for it, and the workbooks'
            raise click.UsageError(f"No such command {args[0]!r}. Did you mean 'grade'?")
        return super().resolve_command(context, args)

    def list_commands(self, context: click.Context) -> list[str]:
        return list(self.commands)  # in the order that a learner meets them


@click.group(
    cls=Program,
    commands=[run, start, grade, hint, explain, fit, data, verify],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="mlclass")
def main() -> None:
    """The exercises of Andrew Ng's Machine Learning course, checked against Octave.

    Begin with 'mlclass start ex1 --notebook --open'. Or read with 'mlclass run ex1 --open', and
    write in an editor with 'mlclass start ex1'.
    """


def run_exercise(exercise: str) -> None:
    main(["run", exercise, *sys.argv[1:]], prog_name="mlclass")
