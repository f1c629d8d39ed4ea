"""Put the course's data files in the user's cache, from the web or from a folder."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from common.data import SOURCES, data_files, find
from common.errors import InputError
from common.files import cache_folder, write_atomically

ADDRESS = (
    "https://raw.githubusercontent.com/dibgerge/ml-coursera-python-assignments/"
    "d901c1ca71766bda9d5994af4a27a44f82ae3ae5"
)
# The digits are bundled, and ex4weights.mat is a copy of ex3weights.mat.
SHA256 = {
    "ex1data1.txt": "e69559fac1a2f68f704222629e603299bfa8aabfd88e81225e52e125484764a0",
    "ex1data2.txt": "c19f8051a03d4b73be5bb9a60ace1c2f24adba2947cc0028e0f184d5680d4d21",
    "ex2data1.txt": "ed7298995232c17a7f1bc50c9807cb7216337563e4a7c00bfcaa8f5d6bd32f02",
    "ex2data2.txt": "5d1fb3eca1b6328375375f5da8980f3458f1c727da4c1ca6e9163fc23b6ddcbc",
    "ex3weights.mat": "7eb93f42e50219a15de2378c7f8e4ecdd71005fc19e0e519cd52d5ce4d74e1f5",
    "ex5data1.mat": "4d48a9f7196c9367de427c5a52c40902b664104cbcc21b45a02523da097d29f6",
}


def download(address: str = ADDRESS) -> None:
    import pooch

    pooch.get_logger().setLevel("WARNING")
    with TemporaryDirectory() as folder:
        for name, digest in SHA256.items():
            url = f"{address}/Exercise{name[2]}/Data/{name}"
            if sys.stderr.isatty():
                print(f"Fetching {name}", file=sys.stderr)
            try:
                pooch.retrieve(url, f"sha256:{digest}", name, folder)
            except (OSError, ValueError) as error:
                cause = (
                    "its checksum is wrong" if type(error) is ValueError else type(error).__name__
                )
                raise InputError(
                    f"could not download {url} ({cause}). "
                    "If you have the course's folders, use 'mlclass data add FOLDER'"
                ) from None
        add_files(Path(folder))


def add_files(place: Path) -> None:
    """Check every file before copying any. A learner's own values in the cache are never lost."""
    cache = cache_folder() / "data"
    datasets = [dataset for name in SOURCES if (dataset := find(name, place))]
    replaced = []
    for dataset in datasets:
        for path in [path for name, path in data_files(cache) if name == dataset.name]:
            try:
                old = find(dataset.name, path)
            except ValueError:
                old = None  # damaged
            if old and not old.is_course and old.fingerprint != dataset.fingerprint:
                raise InputError(f"{path} holds other values of your own; move or delete it first")
            replaced.append(path)
    written = [cache / dataset.path.name.lower() for dataset in datasets]
    for dataset, path in zip(datasets, written, strict=True):
        write_atomically(path, dataset.path.read_bytes())
    for path in set(replaced) - set(written):
        path.unlink()
