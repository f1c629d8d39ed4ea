"""The process behind --debug. Its one argument is a file with a pickled call."""

import builtins
import pickle
import sys
import traceback
from bdb import BdbQuit
from pathlib import Path
from typing import Any

from mlclass.learner import python_loader
from mlclass.learner.function import Function
from mlclass.learner.python_imports import DRAWING, Anything, Finder, own_folders
from mlclass.learner.served_files import serving, split


def main(request: Path) -> None:
    function, arguments, home = pickle.loads(request.read_bytes())
    vars(builtins).update(get_ipython=Anything(), display=print)  # as in a notebook
    finder = Finder(silenced=DRAWING)
    finder.install()
    finder.look_in(*own_folders(function.code[0], home))
    arguments, files = split(arguments)
    with serving(files):
        _call(function, arguments)


def _call(function: Function, arguments: list[Any]) -> None:
    if not (code := python_loader.load_if_defined(function)):
        sys.exit(python_loader.why_undefined(function))
    arguments = [python_loader.load_function(a) if type(a) is Function else a for a in arguments]
    try:
        result = code(*arguments)
    except BdbQuit:  # the learner left the debugger
        pass
    except (Exception, KeyboardInterrupt) as error:
        inside = error.__traceback__ and error.__traceback__.tb_next  # without this frame
        traceback.print_exception(type(error), error, inside)
    else:
        print(f"\n{function.name} returned:")
        for each in result if isinstance(result, tuple) else [result]:
            print(each)


if __name__ == "__main__":
    main(Path(sys.argv.pop()))
