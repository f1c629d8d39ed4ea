"""Put the course's data files in the user's cache, from the web or from a folder."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from common.data import SOURCES, Dataset, data_files, find, read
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
    datasets = [dataset for dataset in datasets if not dataset.is_stand_in]
    if not datasets:
        raise InputError(f"{place} holds only the stand-ins that come with mlclass")
    replaced = []
    for dataset in datasets:
        for path in [path for name, path in data_files(cache) if name == dataset.name]:
            _check_replaceable(path, dataset)
            replaced.append(path)
    written = [cache / dataset.path.name.lower() for dataset in datasets]
    for dataset, path in zip(datasets, written, strict=True):
        write_atomically(path, dataset.path.read_bytes())
    for path in replaced:
        # Where letter case does not count, an old name can lead to the file just written.
        if not any(path.samefile(new) for new in written):
            path.unlink()


def _check_replaceable(path: Path, new: Dataset) -> None:
    """A cached file may go only if it is known to hold the course's values, or the new ones."""
    if path.read_bytes() == new.path.read_bytes():
        return
    try:
        old = read(new.name, path)
    except InputError as error:
        raise InputError(
            f"{error}. That file may hold work of yours, so it stays; move or delete it first"
        ) from None
    is_known = old.is_course or old.is_stand_in
    has_unread_rows = bool(old.notes)  # the fingerprint does not cover rows that were left out
    if has_unread_rows or not (is_known or old.fingerprint == new.fingerprint):
        raise InputError(f"{path} holds other values of your own; move or delete it first")
