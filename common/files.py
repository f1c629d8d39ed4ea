"""Where the cache lives, and how files are written."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path


def cache_folder() -> Path:
    return Path(os.environ.get("MLCLASS_CACHE") or user_cache_path("mlclass", appauthor=False))


def write_atomically(path: Path, content: bytes) -> None:
    """A reader sees the old file or the new one, never half of it."""
    with _written_beside(path, content) as temporary:
        temporary.replace(path)


def write_new(path: Path, content: bytes) -> bool:
    """False if the file exists. It is never overwritten, not even by a race."""
    if path.exists():
        return False
    with _written_beside(path, content) as temporary:
        try:
            path.touch(exist_ok=False)  # claims the name, now that the content is safely written
        except FileExistsError:
            return False
        try:
            temporary.replace(path)
        except BaseException:
            path.unlink()
            raise
    return True


@contextmanager
def _written_beside(path: Path, content: bytes) -> Iterator[Path]:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{uuid4().hex}.tmp")
    try:
        temporary.write_bytes(content)
        yield temporary
    except OSError as error:  # name the file that the user knows, not the temporary one
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        temporary.unlink(missing_ok=True)
