"""Data sets of exercises 6 to 8: texts, lists, and sets that must fit each other."""

import shutil

import numpy as np
import pytest
from scipy.io import savemat

import mlclass
from common.data import bundled
from tests.support import mlclass as command

WIDE = np.random.default_rng(0).normal(0, 10, (9, 400))
TITLES = ["Café Society (1996)", "2001", "Two, or Three"]
LINES = [f"{number} {title}" for number, title in enumerate(TITLES, 1)]
QUOTED = "\n".join(f'"{number}","{title}"' for number, title in enumerate(TITLES, 1))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    ["\n".join(LINES).replace(" ", "\xa0"), QUOTED, "My films\r\n\r\n" + "\r\n\r\n".join(LINES)],
)
def test_a_list_however_it_was_saved(text, encoding, tmp_path):
    (tmp_path / "Movie_IDs.txt").write_bytes(text.encode(encoding))
    assert mlclass.load("movie_ids.txt", tmp_path) == (TITLES,)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("1 a\n3 b", "line 2: expected the number 2"), ("a\nb", "no numbered lines"), ("1\0", "text")],
)
def test_a_damaged_list_is_named(text, cause, tmp_path):
    (tmp_path / "vocab.txt").write_text(text, encoding="utf-8")
    with pytest.raises(ValueError, match=cause):
        mlclass.load("vocab", tmp_path)


def test_an_email_is_the_same_whatever_its_line_ends(tmp_path):
    (email,) = bundled("spamSample1").copies()
    (tmp_path / "spamSample1.txt").write_bytes(email.replace("\n", "\r\n").encode())
    assert mlclass.load("spamSample1", tmp_path) == (email,)


@pytest.mark.parametrize(
    ("file", "exercise", "word"), [("vocab.txt", "ex6", "words"), ("movie_ids.txt", "ex8", "films")]
)
def test_a_list_without_its_table_is_refused(file, exercise, word, course_data, tmp_path):
    shutil.copy(course_data / file, tmp_path)
    result = command("run", exercise, "--data", tmp_path, "--no-figures")
    assert result.exit_code == 2
    assert f"{word} but" in result.stderr


@pytest.mark.parametrize(
    ("file", "arrays", "part", "words", "status"),
    [
        ("ex6data1", {"X": np.eye(6, 2), "y": np.zeros(6)}, "line", "ex6data1.mat: every label", 2),
        ("ex6data2", {"X": np.eye(6, 2), "y": [0, 1] * 3}, "vary-sigma", "nothing to learn", 0),
        ("ex8_movies", {"Y": np.eye(8, 3), "R": np.eye(8, 3)}, "cost", "cannot use", 2),
        (
            "ex8data2",
            {"X": WIDE, "Xval": WIDE, "yval": np.eye(9)[0]},
            "many-features",
            "too small",
            0,
        ),
    ],
)
def test_own_data_that_a_part_cannot_use_is_explained(file, arrays, part, words, status, tmp_path):
    savemat(tmp_path / f"{file}.mat", arrays)
    result = command("run", file[:3], "--part", part, "--data", tmp_path, "--no-figures")
    assert (result.exit_code, words in result.output) == (status, True), result.output
