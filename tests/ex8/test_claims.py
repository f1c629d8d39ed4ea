"""What the chapter says of its results holds, on the stand-ins and on the course's data."""

from collections import Counter

import numpy as np
import pytest
from scipy.io import savemat

import mlclass
from common.lesson import Table
from mlclass.lessons.runner import run_lesson
from scripts.make_ex8_data import GENRES
from tests.support import run_part


def tables(part, data=None, **settings):
    (result,) = run_lesson("ex8", part=part, data=data, settings=settings).parts
    return [item for item in result.items if isinstance(item, Table)]


def genre(title):
    (name,) = [
        name for name, (starts, _) in GENRES.items() if title.startswith((*starts.split("|"),))
    ]
    return name


def test_detection(data):
    assert 95 < run_part("ex8", "bell", data)["Latencies within 2σ of μ (%)"] < 99
    lazy = run_part("ex8", "skewed", data)
    assert lazy["Accuracy (%)"][0] > 95 and lazy["F1"].max() < 0.1
    found = run_part("ex8", "threshold", data)
    assert found["Best F1"] > 0.85 and found["Flagged in the training set"] == 6
    assert 0 < run_part("ex8", "many-features", data)["Best ε"] < 1e-15


def test_the_made_up_experiments():
    wide = run_part("ex8", "underflow")
    assert wide["Densities that round to 0 (%)"] == 100 and wide["Its F1"] > 0.95
    raw, logged = run_part("ex8", "transform")["Normal examples beyond 4σ"]
    assert raw > 10 and logged == 0
    alone, together = run_part("ex8", "covariance")["Normal servers that look odder"]
    assert alone > 50 and together == 0


def test_the_first_list_is_a_trap_and_the_second_is_not(data):
    rated, trap, useful = tables("train", data)
    assert all(stars == 5 and 1 <= count <= 3 for _, stars, count in trap.rows[:5])
    assert len(useful.rows) == 10 and min(count for *_, count in useful.rows) >= 20
    assert not {title for title, *_ in useful.rows} & {title for title, _ in rated.rows}
    assert tables("train", data, least_ratings=1)[2].rows[:5] == trap.rows[:5]


def test_the_stand_in_has_tastes_that_a_reader_can_see():
    assert Counter(genre(row[0]) for row in tables("train")[2].rows)["space"] >= 8
    for table in tables("similar"):
        assert {genre(row[0]) for row in table.rows} == {
            genre(table.columns[0][len("Nearest to ") :])
        }


def test_collaborative_filtering_beats_the_means(data):
    values = run_part("ex8", "held-out", data)
    means, train, held = values.values()
    assert held.min() < (0.93 if data else 0.65) * means
    assert np.all(np.diff(train) > 0) and held[0] > held.min() + 0.03
    assert held[-1] == pytest.approx(means, abs=0.001)


def test_a_newcomer_gets_the_mean(data):
    mean = run_part("ex8", "ratings", data)["The first film's mean"]
    assert run_part("ex8", "newcomer", data)["Their stars for the first film"].tolist() == [0, mean]


def test_a_learners_own_small_data_runs_and_its_titles_stay_text(tmp_path):
    rng = np.random.default_rng(0)
    X = np.column_stack([rng.normal(size=40), np.ones(40)])  # one feature never changes
    savemat(tmp_path / "ex8data1.mat", {"X": X, "Xval": X, "yval": 1 * (abs(X[:, 0]) > 1.5)})
    Y = rng.integers(0, 6, (8, 6)) * (np.arange(8) > 0)[:, None]  # nobody has rated the first film
    savemat(tmp_path / "ex8_movies.mat", {"Y": Y, "R": 1 * (Y > 0)})
    lines = [f"{i + 1} <script>{i}</script> $\\oops$ [bold]" for i in range(8)]
    (tmp_path / "movie_ids.txt").write_text("\n".join(lines), encoding="utf-8")
    result = mlclass.run("ex8", data=tmp_path)
    assert all(np.isfinite(each.value).all() for each in result.checked)
    assert "<script>0</script> $\\oops$ [bold]" in repr(result)
    page = result.save(tmp_path / "out").read_text(encoding="utf-8")
    assert "&lt;script&gt;0" in page and "<script>0" not in page
