"""Put the course's data files in the user's cache, from the web or from a folder."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from common.data import SOURCES, data_files, find
from common.errors import InputError
from common.files import cache_folder, write_atomically

ADDRESS = (
    "https://raw.githubusercontent.com/dibgerge/ml-coursera-python-assignments/"
    "d901c1ca71766bda9d5994af4a27a44f82ae3ae5"
)
DOWNLOADS = {
    path: digest for source in SOURCES.values() for path, digest in source.downloads.items()
}


def download(address: str = ADDRESS, progress: Callable[[str], None] | None = None) -> None:
    import pooch

    pooch.get_logger().setLevel("WARNING")
    with TemporaryDirectory() as folder:
        for path, digest in DOWNLOADS.items():
            url = f"{address}/{path}"
            name = Path(path).name
            if progress:
                progress(f"Fetching {name}")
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
