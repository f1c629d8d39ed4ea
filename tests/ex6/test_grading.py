"""What the grader makes of exercise 6: slips, stated answers, and other people's habits."""

import numpy as np
import pytest

import mlclass
from ex6.checks import search
from mlclass.exercises import find_tasks
from tests.grader.learners import edited, grade_one, rows, style, write
from tests.support import mlclass as command

STORE = "lowest, C, sigma = error, c, s"
APPEND = "word_indices.append(vocab_list.index(stem) + 1)"
# (function, right text, what a learner writes instead, words of the diagnosis, gets its line)
# fmt: off
PYTHON = [
    ("gaussian_kernel", "(2 * sigma**2)", "2 * sigma**2", "in brackets", True),
    ("gaussian_kernel", "np.sum(", "np.abs(", "several entries", True),
    ("dataset3_params", "!= yval", "== yval", "the most errors", True),
    ("dataset3_params", "Xval) != yval", "X) != y", "by heart", True),
    ("dataset3_params", STORE, "C, sigma = c, s", "the last pair", True),
    ("dataset3_params", "y, c, l", "y, 1, l", "the loop's C", False),
    ("dataset3_params", "return C, sigma", "return sigma, C", "wrong order", True),
    ("dataset3_params", "lambda a, b: gaussian_kernel(a, b, s)", "gaussian_kernel", "lambda", True),
    ("dataset3_params", "lambda a, b: gaussian_kernel(a, b, s)", "s", "lambda x1, x2", True),
    ("process_email", " + 1", "", "one too low", True),
    ("process_email", "if stem in vocab_list", "if True", "Ask first", False),
    ("process_email", "email_stems(email_contents)", "email_contents.split()", "stems", False),
    ("process_email", APPEND, "word_indices = [vocab_list.index(stem) + 1]", "only the last", True),
    ("email_features", "index - 1", "index", "counts places from 0", True),
    ("email_features", "] = 1", "] += 1", "how often", True),
]
OCTAVE = [
    ("gaussianKernel", "(2 * sigma ^ 2)", "(2 * sigma) ^ 2", "4σ²", True),
    ("dataset3Params", "~= yval", "== yval", "the most errors", True),
    ("dataset3Params", "Xval) ~= yval", "X) ~= y", "by heart", True),
    ("dataset3Params", "err; C = c; sigma = s;", "err;", "the stub began with", False),
    ("processEmail", "strcmp(stem{1}, vocabList)", "stem{1} == vocabList", "strcmp", True),
    ("processEmail", "[word_indices; find", "[find", "only the last", True),
    ("processEmail", "strcmp(stem{1}", "strcmp('stem'", "comes out empty", False),
    ("emailFeatures", "x(word_indices)", "x(1:numel(word_indices))", "loop's counter", True),
]
# fmt: on
GAP = "% ======== YOUR CODE HERE ========\n% Some advice\n\n{}\n% ======================\n"
SEARCH_STUB = "function [C, sigma] = dataset3Params(X, y, Xval, yval)\nC = 1;\nsigma = 0.3;\n"


def check_slip(folder, files, name, old, new, phrase, has_its_line):
    write(folder, edited(files, name, old, new))
    grade = grade_one(folder, "ex6", find_tasks(name)[0][1].name)
    assert grade.verdict in ("wrong", "error")
    assert phrase in grade.message
    if has_its_line:
        before, after = (
            each[grade.place.file.relative_to(folder).as_posix()].split("\n")[grade.line - 1]
            for each in (files, edited(files, name, old, new))
        )
        assert before != after, grade.message


@pytest.mark.parametrize("slip", PYTHON, ids=lambda slip: slip[3])
def test_python_slip(slip, tmp_path, unhurried):
    check_slip(tmp_path, style("plain_python"), *slip)


@pytest.mark.parametrize("slip", OCTAVE, ids=lambda slip: slip[3])
def test_octave_slip(slip, tmp_path, needs_octave, unhurried):
    check_slip(tmp_path, style("plain_octave"), *slip)


@pytest.mark.parametrize("pair", [(1, 0.1), (1, 0.3), (3, 0.1)])
def test_each_pair_that_ties_on_the_courses_data_may_simply_be_stated(pair):
    grade = mlclass.check(lambda X, y, Xval, yval: pair, "dataset3Params")
    assert grade.verdict == "right"
    assert "the same whatever it is given" in grade.message


@pytest.mark.parametrize("pair", [(0.3, 0.1), (3, 0.3), (1, 1), (0.1, 1), (np.nan, 1), (-1, 0)])
def test_no_other_pair_may(pair):
    assert mlclass.check(lambda X, y, Xval, yval: pair, "dataset3Params").verdict == "wrong"


def test_those_are_the_pairs_that_tie(course_data):
    (errors,) = [
        row["value"]
        for row in mlclass.run("ex6", part="all-pairs", data=course_data).rows
        if row["name"] == "Errors"
    ]
    values = np.array(search.s.VALUES)
    assert [*map(tuple, values[np.argwhere(errors == np.min(errors))])] == [*search.COURSE_PAIRS]


@pytest.mark.parametrize(
    ("old", "new", "note"),
    [
        ("error < lowest", "error <= lowest", ""),
        ("for c in values", "for c in [0.1, 0.5, 1, 5]", ""),
        ("1, 3, 10, 30]", "1, 3]", "Try all eight values"),
        ("return C, sigma", "return [C, C], [sigma, sigma]", ""),
    ],
)
def test_other_searches_that_are_right(old, new, note, tmp_path):
    write(tmp_path, edited(style("plain_python"), "dataset3_params", old, new))
    grade = grade_one(tmp_path, "ex6", "dataset3Params")
    assert (grade.verdict, bool(grade.message)) == ("right", bool(note))
    assert note in grade.message


@pytest.mark.parametrize(("written", "verdict"), [("", "todo"), ("C = 1; sigma = 0.3;", "right")])
def test_the_stub_returns_a_pair_that_ties_and_is_still_to_do(
    written, verdict, tmp_path, needs_octave
):
    write(tmp_path, {"dataset3Params.m": SEARCH_STUB + GAP.format(written)})
    assert grade_one(tmp_path, "ex6", "dataset3Params").verdict == verdict


def test_a_stub_that_tidies_the_email_is_to_do(tmp_path, needs_octave):
    stub = """function word_indices = processEmail(email_contents)
    vocabList = getVocabList();
    word_indices = [];
    for str = strsplit(lower(email_contents))
      if length(str{1}) < 1, continue; end
      """
    write(tmp_path, {"processEmail.m": stub + GAP.format("") + "disp(str{1})\nend\nend"})
    row = rows(tmp_path)["ex6", "processEmail"]
    assert (row["verdict"], row["message"]) == ("todo", "")


@pytest.mark.parametrize(
    "reading",
    [
        "list(np.genfromtxt('Data/vocab.txt', dtype=str)[:, 1])",
        "pd.read_table('C:\\\\course\\\\Vocab.txt', header=None)[1].tolist()",
        "Path('vocab.txt').read_text().split()[1::2]",
        "[line.split()[1].decode() for line in open('/nowhere/vocab.txt', 'rb')]",
    ],
)
def test_the_vocabulary_is_found_however_it_is_read(reading, tmp_path, monkeypatch):
    code = f"""import numpy as np, pandas as pd
from pathlib import Path
from mlclass.given import email_stems
def processEmail(email, verbose=False):
    words = {reading}
    return [i + 1 for stem in email_stems(email) for i in range(1899) if words[i] == stem]
"""
    write(tmp_path, {"ex6.py": code, "vocab.txt": "1\ttheirs\n"})
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(code, names)
    assert mlclass.check(names["processEmail"]).verdict == "right"
    assert list(mlclass.debug(names["processEmail"]))
    assert (tmp_path / "vocab.txt").read_text(encoding="utf-8") == "1\ttheirs\n"


@pytest.mark.parametrize(
    "lookup",
    [
        "vocab[stem] for stem in stems if stem in vocab",
        "i for stem in stems for i in vocab if vocab[i] == stem",
    ],
)
def test_the_vocabulary_may_be_a_dict(lookup, tmp_path):
    code = f"""from mlclass.given import email_stems
def processEmail(email, vocab):
    stems = email_stems(email)
    return [{lookup}]
"""
    assert grade_one(write(tmp_path, {"ex6.py": code}), "ex6", "processEmail").verdict == "right"


def test_the_two_email_functions_must_count_alike(tmp_path):
    files = edited(style("notebooks"), "emailFeatures", "[word_indices]", "[word_indices - 1]")
    assert "differently" in grade_one(write(tmp_path, files), "ex6", "emailFeatures").message


@pytest.mark.parametrize("name", ["plain_octave", "scripts"])
def test_a_function_that_reads_the_vocabulary_gets_the_lessons(name, data, tmp_path, needs_octave):
    work = write(tmp_path, {file: text for file, text in style(name).items() if "ex6" in file})
    result = mlclass.run("ex6", part="features", mine=work, data=data)
    assert result.summary.startswith("3 of your 3")


def test_debug_shows_the_email_and_its_vocabulary(tmp_path, needs_octave, capfd):
    work = write(tmp_path, edited(style("plain_octave"), "processEmail", "[word_indices; f", "[f"))
    output = command("grade", work, "--only", "processEmail", "--debug").stdout
    assert "vocab.txt of: about, bring" in output
    assert "word_indices =" in capfd.readouterr().out


def test_a_kernel_that_is_no_gaussian_stops_its_part_soon():
    def gaussian_kernel(x1, x2, sigma):
        return np.exp(-np.linalg.norm(x1 - x2) / (2 * sigma**2))

    assert "too often" in str(mlclass.run("ex6", part="curve", mine=[gaussian_kernel]))


def test_only_given_functions_are_given():
    with pytest.raises(ImportError):
        from mlclass.given import gaussian_kernel  # noqa: F401
