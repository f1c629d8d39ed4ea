"""Find Octave, or say how to install it."""

import os
import shutil
from pathlib import Path

from common.errors import InputError

INSTALL = (
    "Octave is not installed, or octave-cli is not on PATH. Install it with "
    "'sudo apt install octave' (Debian, Ubuntu), 'brew install octave' (macOS) or from "
    "https://octave.org/download (Windows), or set OCTAVE_EXECUTABLE to its path."
)


def find_octave() -> str:
    found = shutil.which(os.environ.get("OCTAVE_EXECUTABLE") or "octave-cli")
    if found is None:
        raise InputError(INSTALL)
    path = Path(found).absolute()
    # conda-forge's Octave cannot find its own functions unless it is told where it lives.
    if (path.parent.parent / "conda-meta").is_dir():
        os.environ.setdefault("OCTAVE_HOME", str(path.parent.parent))
    return str(path)
