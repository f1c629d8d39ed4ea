"""A figure is drawn again whenever it could look different, and only then."""

import shutil

import pytest

from tests.support import ROOT, python

RUN = "from mlclass.cli import main; main(['run', 'ex2', '--part', 'reg-train', *{}])"


@pytest.fixture
def run(tmp_path):
    for package in "common", "mlclass", *(f"ex{n}" for n in range(1, 9)):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("*.pyc"))

    def figure(*options):
        """The figure in a new output folder, and when the cache's copy of it was written."""
        shutil.rmtree(tmp_path / "mlclass-output", ignore_errors=True)
        python(RUN.format(options), cwd=tmp_path, MLCLASS_CACHE=tmp_path / "cache")
        (png,) = (tmp_path / "mlclass-output").glob("*/*.png")
        (kept,) = (tmp_path / "cache" / "figures" / "ex2").iterdir()
        return png.read_bytes(), kept.stat().st_mtime_ns

    return figure


def test_a_kept_figure_is_used_mended_and_never_stale(run, tmp_path):
    usual, written = run()
    assert run() == (usual, written)

    (kept,) = (tmp_path / "cache" / "figures" / "ex2").iterdir()
    kept.write_bytes(kept.read_bytes()[:-100])
    assert run()[0] == usual

    flatter, _ = run("--set", "lam=100")
    assert flatter != usual

    style = tmp_path / "common" / "style.py"
    style.write_bytes(style.read_bytes().replace(b"#E69F00", b"#FF0000"))
    assert run("--set", "lam=100")[0] != flatter
