import csv
import json

import numpy as np
import pytest

from tests.support import mlclass


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


@pytest.fixture
def save(tmp_path):
    """Write a table from its columns, by name."""

    def write(columns, name="table.csv", encoding="utf-8", **dialect):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        with (tmp_path / name).open("w", newline="", encoding=encoding) as file:
            csv.writer(file, **dialect).writerows([columns, *zip(*columns.values(), strict=True)])
        return tmp_path / name

    return write


@pytest.fixture
def fit():
    """Run the command, and return its JSON."""

    def run(path, *options):
        result = mlclass("fit", path, "--json", "--no-figures", *options)
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return run


@pytest.fixture
def predictions(tmp_path):
    def read(name="new"):
        path = tmp_path / f"mlclass-output/{name}-predictions.csv"
        with path.open(encoding="utf-8-sig") as file:
            return list(csv.reader(file))

    return read
