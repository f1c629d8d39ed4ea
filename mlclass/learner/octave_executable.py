"""Find Octave, or say how to install it."""

import os
import re
import shutil
from pathlib import Path

from common.errors import InputError

INSTALL = (
    "Octave is not installed, or octave-cli is not on PATH. Install it with "
    "'sudo apt install octave' (Debian, Ubuntu), 'brew install octave' (macOS) or from "
    "https://octave.org/download (Windows), or set OCTAVE_EXECUTABLE to its path."
)
# The installers for Windows and macOS leave PATH alone. Each pair is a folder and a pattern in it.
USUAL_PLACES = [
    ("$ProgramFiles/GNU Octave", "Octave-*/mingw64/bin"),
    ("$LOCALAPPDATA/Programs/GNU Octave", "Octave-*/mingw64/bin"),
    ("C:/Octave", "Octave-*/mingw64/bin"),
    ("/Applications", "Octave*.app/Contents/Resources/usr/bin"),
]


def find_octave() -> str:
    name = os.environ.get("OCTAVE_EXECUTABLE") or "octave-cli"
    found = shutil.which(name) or shutil.which(name, path=os.pathsep.join(_installed_folders()))
    if found is None:
        raise InputError(INSTALL)
    path = Path(found).absolute()
    # conda-forge's Octave cannot find its own functions unless it is told where it lives.
    if (path.parent.parent / "conda-meta").is_dir():
        os.environ.setdefault("OCTAVE_HOME", str(path.parent.parent))
    return str(path)


def _installed_folders() -> list[str]:
    """The newest version comes first."""
    versions = {}
    for place, pattern in USUAL_PLACES:
        top = Path(os.path.expandvars(place))
        for folder in top.glob(pattern):
            name = folder.relative_to(top).parts[0]  # such as Octave-10.3.0
            versions[str(folder)] = [int(number) for number in re.findall(r"\d+", name)]
    return sorted(versions, key=lambda folder: versions[folder], reverse=True)
