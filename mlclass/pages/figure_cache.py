"""Keep each lesson's figure, so that it is drawn again only if its numbers or our code change."""

import hashlib
import pickle
from contextlib import suppress
from functools import cache
from importlib.metadata import version

from common.files import cache_folder, write_atomically
from common.lesson import Picture
from mlclass.exercises import EXERCISES, ROOT

SEAL_LENGTH = 32


class KeptFigure:
    """The one place in the cache for the figure of this name, whichever run drew it last."""

    def __init__(self, exercise: str, picture: Picture) -> None:
        self._path = cache_folder() / "figures" / exercise / picture.name
        self._inputs = hashlib.sha256(_code() + pickle.dumps(picture.draw)).digest()

    def read(self) -> bytes | None:
        """The PNG, if it was drawn from the same inputs and is undamaged."""
        try:
            content = self._path.read_bytes()
        except OSError:
            return None
        seal, png = content[:SEAL_LENGTH], content[SEAL_LENGTH:]
        return png if seal == self._seal(png) else None

    def write(self, png: bytes) -> bytes:
        with suppress(OSError):  # without a cache, the next run draws it again
            write_atomically(self._path, self._seal(png) + png)
        return png

    def _seal(self, png: bytes) -> bytes:
        return hashlib.sha256(self._inputs + png).digest()


@cache
def _code() -> bytes:
    """A digest of all the code that can have a hand in a figure. A learner may edit it."""
    digest = hashlib.sha256(version("matplotlib").encode())
    for folder in "common", *EXERCISES, "mlclass/pages":
        for file in sorted((ROOT / folder).rglob("*.py")):
            digest.update(file.read_bytes())
    return digest.digest()
