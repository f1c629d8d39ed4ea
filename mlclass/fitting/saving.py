"""Write a file into the output folder without losing anything that the user has there."""

import hashlib
from itertools import count
from pathlib import Path

from common.files import write_atomically


def save(content: bytes, wanted: Path, keep: Path) -> Path:
    """Write to `wanted`, or else to the next free name, NAME-2, NAME-3, … Return the path used.

    A file is replaced only if we wrote it, it has not changed since, and it is not `keep`.
    """
    path = wanted
    for number in count(2):
        if path.is_file() and path.read_bytes() == content:
            break  # the same command again
        is_free = not path.exists() and not path.is_symlink()
        if is_free or (_is_ours_and_unchanged(path) and path.resolve() != keep.resolve()):
            write_atomically(path, content)
            write_atomically(_receipt(path), _checksum(content))
            break
        path = wanted.with_stem(f"{wanted.stem}-{number}")
    return path


def _is_ours_and_unchanged(path: Path) -> bool:
    if path.is_symlink() or not path.is_file() or not _receipt(path).is_file():
        return False
    return _receipt(path).read_bytes() == _checksum(path.read_bytes())


def _receipt(path: Path) -> Path:
    """A CSV file has no place for a signature, so a hidden file beside it has its checksum."""
    return path.with_name(f".{path.name}.sha256")


def _checksum(content: bytes) -> bytes:
    return hashlib.sha256(content).hexdigest().encode()
