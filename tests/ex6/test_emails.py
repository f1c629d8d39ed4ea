"""From text to features, and the text's safety on the way."""

import re

import numpy as np
import pytest

import ex6
import mlclass
from mlclass.workbooks.live import Live
from mlclass.workbooks.work import Work
from tests.support import ROOT, run_part

AWKWARD = [
    "",
    "<p>A\ttab joins,\r\na line break parts</p> 1 < 2 > 0",
    "$100, $$$ and 3.50 at https://a.example/x?y=1, or me@example.org; @home home@",
    "Café naïve — 日本語 isn't 50% off_now",
    "pasted\xa0from\xa0a page",
    "ties ied ies agreed sky skies possibly technology",
]


@pytest.mark.parametrize(
    ("text", "stems"),
    [
        ("$100", "dollarnumb"),
        ("a\tb c\xa0d", "ab c d"),
        ("<B>Go</B>to HTTPS://x.example/a,b now", "go to httpaddr now"),
        ("<me@example.org> you@example.org, @all", "emailaddr all"),
        ("possibly technology is", "possibl technolog is"),  # where other versions of Porter differ
    ],
)
def test_the_steps(text, stems):
    assert ex6.email_stems(text) == stems.split()


def test_octave_gives_the_same_stems(octave):
    prose = " ".join(path.read_text(encoding="utf-8") for path in ROOT.glob("ex*/README.md"))
    words = sorted({*re.findall("[a-z]+", prose)})
    assert len(words) > 1500
    for text in [*AWKWARD[1:], " ".join(words)]:
        octave.call("ex6", "assignin", "base", "email", [*text.encode()], outputs=0)
        theirs = octave.call("ex6", "evalin", "base", "strjoin(emailStems(char(email')))")
        assert theirs.split() == ex6.email_stems(text)


def test_the_courses_figures(course_data, monkeypatch):
    monkeypatch.setenv("MLCLASS_DATA", str(course_data))
    indices = ex6.process_email(*mlclass.load("emailSample1"))
    assert (len(indices), *indices[-3:]) == (53, 530, 1699, 531)
    assert run_part("ex6", "spam")["Weight"][:3] == pytest.approx(
        [0.5006, 0.4659, 0.4229], abs=5e-5
    )
    assert run_part("ex6", "classify")["Score"] == pytest.approx([1.601, 0.798, -0.806], abs=5e-4)


def test_long_runs_of_one_character_are_no_trouble():
    for sign in "a", "y", "@", "<", "$", "1 ":
        assert len(ex6.process_email(sign * 300_000, ["free"])) == 0


def test_an_email_with_no_known_word_has_no_features():
    assert not ex6.email_features(ex6.process_email("")).any()


@pytest.mark.parametrize(
    ("function", "argument", "cause"),
    [
        (ex6.process_email, b"bytes", "the text itself"),
        (ex6.process_email, "x" * (10**7 + 1), "the limit"),
        (ex6.email_features, [0], r"word_indices\[0\] is 0"),
        (ex6.email_features, [3, 1900], "1 to 1899"),
        (ex6.email_features, [np.nan], "is nan"),
    ],
    ids=range(5),
)
def test_bad_input_names_its_cause(function, argument, cause):
    with pytest.raises(ValueError, match=cause):
        function(argument)


def test_an_email_stays_text_on_the_page(tmp_path):
    email = (
        "<script>alert(1)</script> $x^2$ *free* {{ 7 * 7 }} \x1b[2J money, order our free credit"
    )
    (tmp_path / "emailSample1.txt").write_text(email, encoding="utf-8")
    result = mlclass.run("ex6", part="indices", data=tmp_path)
    page = result.save(tmp_path / "out").read_text(encoding="utf-8")
    assert "&lt;script&gt;alert(1)&lt;/script&gt; $x^2$ *free* {{ 7 * 7 }}" in page
    assert "<script>" not in result._repr_html_()
    assert "\x1b" not in str(result)


@pytest.mark.parametrize("email", ["", "Hello", "Free money"])
def test_a_short_email_of_ones_own_can_be_run(email, tmp_path):
    (tmp_path / "emailSample1.txt").write_text(email, encoding="utf-8")
    result = mlclass.run("ex6", data=tmp_path)
    assert result.passed, str(result)


def test_a_typed_email_is_classified(data, monkeypatch):
    if data:
        monkeypatch.setenv("MLCLASS_DATA", str(data))
    live = Live(Work("ex6", {}), "email")
    assert live.frame(email=live.experiment.controls["email"].start).sentences[0].startswith("Spam")
    assert live.frame(email=mlclass.load("emailSample1")[0]).sentences[0].startswith("Not spam")
    assert "None of" in live.frame(email="<b>").sentences[0]
    assert all(live.frame(email=text).png for text in AWKWARD)
