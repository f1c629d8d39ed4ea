"""Make the stand-ins in ex6/data: three seeded sets of points, and the spam tables.

    apt-get download r-cran-kernlab && dpkg -x r-cran-kernlab*.deb kernlab && pip install rdata
    python scripts/make_ex6_data.py kernlab/usr/lib/R/site-library/kernlab/data/spam.rda

Run scripts/record_octave.py afterwards.
"""

import sys
from collections import defaultdict

import numpy as np

import ex6
from common.arrays import Array
from common.data import SOURCES
from common.sources import numbered_lines

Arrays = dict[str, Array]


def with_an_outlier(rng: np.random.Generator) -> Arrays:
    y = np.repeat([1.0, 0.0], [20, 30])
    across = np.where(y == 1, rng.uniform(2.0, 4.1, 50), rng.uniform(0.9, 3.1, 50))
    beyond_the_gap = (2 * y - 1) * rng.uniform(0.35, 1.5, 50)
    X = np.column_stack([across, 5.2 - 0.8 * across + beyond_the_gap])
    return {"X": np.vstack([X, [0.1, 4.1]]).round(4), "y": np.append(y, 1)}


def winding(rng: np.random.Generator) -> Arrays:
    X = rng.uniform([0.04, 0.4], [1, 1], (1200, 2))
    u, v = X.T
    wave = v - 0.62 - 0.09 * np.sin(9 * u)
    island = np.hypot(u - 0.6, 1.3 * (v - 0.87)) - 0.12
    inside = np.minimum(wave, island)  # above the wave, and off the island
    kept = np.flatnonzero(np.abs(inside) > 0.012)[:863]
    is_positive = inside + rng.normal(0, 0.012, 1200) > 0
    return {"X": X[kept].round(4), "y": is_positive[kept].astype(float)}


def overlapping(rng: np.random.Generator) -> Arrays:
    arrays = {}
    for suffix, m in ("", 211), ("val", 200):
        X = rng.uniform([-0.6, -0.6], [0.3, 0.55], (m, 2))
        u, v = X.T
        lead = v + 0.7 * u + 0.13 + 0.11 * np.sin(11 * u) + rng.normal(0, 0.08, m)
        arrays |= {"X" + suffix: X.round(4), "y" + suffix: (lead > 0).astype(float)}
    return arrays


STAND_INS = {
    "ex6data1": (with_an_outlier, 44),
    "ex6data2": (winding, 0),
    "ex6data3": (overlapping, 31),
}


def spam(path: str) -> None:
    """Spambase counts words. Those that our preprocessing could not find again are left out."""
    import rdata

    table = rdata.read_rda(path)["spam"]
    words = [name for name in table.columns[:48] if not name.startswith("num") and name != "george"]
    columns = defaultdict(list, dollarnumb=["charDollar"])
    for word in words:
        columns[ex6.porter_stemmer(word)].append(word)
    stems = sorted(columns)
    X = np.column_stack([(table[columns[stem]] > 0).any(axis=1) for stem in stems])
    y = np.asarray(table["type"] == "spam")

    test, train = np.split(np.random.default_rng(0).permutation(len(y)), [1000])
    np.savez_compressed(SOURCES["spamTrain"].bundled, X=X[train], y=y[train])
    np.savez_compressed(SOURCES["spamTest"].bundled, Xtest=X[test], ytest=y[test])
    SOURCES["vocab"].bundled.write_text(numbered_lines(stems), encoding="utf-8")


if __name__ == "__main__":
    for name, (make, seed) in STAND_INS.items():
        np.savez(SOURCES[name].bundled, **make(np.random.default_rng(seed)))
    spam(sys.argv[1])
