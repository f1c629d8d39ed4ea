"""The comparison with real Octave, and its recordings."""

from dataclasses import replace

import numpy as np
import pytest

import ex1
from mlclass.exercises import EXERCISES, catalogue
from mlclass.lessons import recordings
from mlclass.lessons.agreement import near
from mlclass.lessons.reference import Reference
from mlclass.lessons.runner import run_lesson
from mlclass.lessons.verification import calls, compare
from tests.support import mlclass


@pytest.mark.parametrize("exercise", EXERCISES)
def test_every_function_agrees_with_live_octave(exercise, data, octave):
    made = list(calls(exercise, data))
    assert [gap for call in made for gap in compare(octave, exercise, call) if not gap.agrees] == []
    graded = {task.name for task in catalogue(exercise).tasks} - {"randInitializeWeights"}
    assert graded <= {call.name for call in made}


@pytest.mark.parametrize("exercise", EXERCISES)
def test_lessons_agree_with_live_octave_and_the_recordings_are_fresh(exercise, data, octave):
    live, recorded = run_lesson(exercise, data=data, octave=octave), run_lesson(exercise, data=data)
    assert [c.name for c in live.checked if c.check.key and not c.agrees] == []
    fresh = {c.check.key: c.octave for c in live.checked}
    for c in recorded.checked:
        if c.check.key and not c.check.live_only:
            assert c.octave is not None, f"{c.name} is not recorded; run scripts/record_octave.py"
            agrees = near(c.octave, fresh[c.check.key], c.check.tolerance, c.check.floor)
            assert agrees.all(), f"{c.name} is stale"


@pytest.mark.parametrize(
    "wrong",
    [
        lambda *arguments: ex1.compute_cost(*arguments) * (1 + 1e-8),
        lambda *arguments: np.nan,
        lambda *arguments: [ex1.compute_cost(*arguments)] * 2,
    ],
)
def test_the_comparison_fails_for_a_wrong_function(wrong, octave):
    call = next(call for call in calls("ex1") if call.name == "computeCost")
    assert compare(octave, "ex1", call)[0].agrees
    assert not compare(octave, "ex1", replace(call, function=wrong))[0].agrees


def test_a_disagreement_with_the_recording_exits_with_one(monkeypatch):
    recorded = recordings.read("ex1")
    for values in recorded["results"].values():
        values["J_zero"] = 1.0
    monkeypatch.setattr(recordings, "read", lambda exercise: recorded)
    result = mlclass("run", "ex1", "--part", "cost", "--no-figures")
    assert result.exit_code == 1
    assert "✗" in result.stdout


def test_verify_prints_differences_and_spares_a_crash_dump(needs_octave, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (dump := tmp_path / "octave-workspace").touch()
    result = mlclass("verify", "ex2")
    assert result.exit_code == 0
    assert "costFunctionReg: grad" in result.stdout
    assert list(tmp_path.iterdir()) == [dump]


def test_our_octave_child_and_oct2py_give_the_same(octave):
    with Reference() as child:
        for call in list(calls("ex2"))[:4]:
            count = len(call.outputs.split())
            ours, theirs = (
                each.call("ex2", call.name, *call.arguments, outputs=count)
                for each in (child, octave)
            )
            if count == 1:
                ours, theirs = [ours], [theirs]
            assert all(map(np.array_equal, map(np.squeeze, ours), map(np.squeeze, theirs)))


def test_verify_without_octave_says_how_to_install_it(monkeypatch):
    monkeypatch.setenv("OCTAVE_EXECUTABLE", "no-such-octave")
    result = mlclass("verify")
    assert result.exit_code == 2
    assert "apt install octave" in result.stderr
