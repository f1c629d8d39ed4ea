"""The live experiments, without a browser."""

import re

import numpy as np
import pytest

import ex4
import mlclass
from common.live import Choice, Pad, Ratings, Text
from mlclass import packages
from mlclass.exercises import EXERCISES, catalogue
from mlclass.workbooks.controls import widget_for
from mlclass.workbooks.live import Live
from mlclass.workbooks.work import Work
from tests.support import ROOT
from tests.workbooks.notebooks import new, tagged, textbook
from tests.workbooks.strokes import DIGITS

ALL = [(ex, name) for ex in EXERCISES for name in packages.load(f"{ex}.live").EXPERIMENTS]


def written(exercise, old="", new=""):
    namespace = {"np": np}
    exec(catalogue(exercise).python_helpers, namespace)
    for task in catalogue(exercise).tasks:
        exec(textbook(exercise)[task.python_name].replace(old, new), namespace)
    return namespace


def move(live, **changes):
    starts = {name: control.start for name, control in live.experiment.controls.items()}
    return live.frame(**starts | changes)


def two_values(control):
    if type(control) is Choice:
        return control.values[0], control.values[-1]
    picture = (ROOT / "docs" / "workbook.png").read_bytes()
    others = {Pad: DIGITS[7], Text: "Free money!", Ratings: {1: 5, 2: 1}}
    return control.start, others.get(type(control), picture)


def numbers(frame):
    found = re.findall(r"-?\d[\d,]*\.?\d*", frame.sentences[0])
    return [float(each.replace(",", "")) for each in found]


@pytest.mark.parametrize(("exercise", "name"), ALL)
def test_every_control_changes_the_picture_and_no_move_leaves_a_trace(exercise, name):
    assert any(f'"{name}"' in cell.source for cell in tagged(new(exercise), "live"))
    live = Live(Work(exercise, {}), name)
    first = move(live)
    assert "mlclass's" in " ".join(first.sentences)
    for key, control in live.experiment.controls.items():
        ends = two_values(control)
        assert move(live, **{key: ends[0]}).png != move(live, **{key: ends[1]}).png
    assert move(live) == first


@pytest.mark.parametrize(
    ("exercise", "name", "function"),
    [
        ("ex1", "descent", "gradient_descent"),
        ("ex2", "boundary", "cost_function_reg"),
        ("ex3", "digit", "predict"),
        ("ex4", "playground", "nn_cost_function"),
        ("ex5", "fit", "linear_reg_cost_function"),
    ],
)
def test_the_learners_function_takes_over_once_it_is_right(exercise, name, function):
    namespace = {}
    live = Live(Work(exercise, namespace), name)
    ours = move(live)
    assert re.search(f"used mlclass's .*{function}", ours.sentences[-1])

    theirs = written(exercise)
    code = textbook(exercise)[function]
    theirs["CALLS"] = []
    exec(re.sub(rf"(def {function}\(.*\n)", r"\1    CALLS.append(1)\n", code), theirs)
    namespace |= theirs
    move(live)
    theirs["CALLS"].clear()
    frame = move(live)
    assert theirs["CALLS"]
    assert re.fullmatch(f"This used your .*{function}.*", frame.sentences[-1])
    assert numbers(frame) == pytest.approx(numbers(ours), rel=0.02)

    namespace[function] = lambda *arguments: 0
    assert re.search(f"used mlclass's .*{function}", move(live).sentences[-1])


def test_a_deeper_network_says_that_it_is_not_the_learners():
    said = move(Live(Work("ex4", written("ex4")), "playground"), layers=2).sentences
    assert said[-1] == "This used mlclass's own functions."


def test_a_function_that_fails_only_here_is_reported_under_the_picture():
    namespace = written("ex1", "    J_history = np", "    assert len(y) < 50\n    J_history = np")
    frame = move(Live(Work("ex1", namespace), "descent"))
    assert "Your gradient_descent fails" in frame.sentences[0]


def test_what_the_chapters_promise_of_them(data, monkeypatch):
    if data:
        monkeypatch.setenv("MLCLASS_DATA", str(data))
    descent = Live(Work("ex1", {}), "descent")
    assert "diverges" in move(descent, alpha=0.03).sentences[0]
    ends = [numbers(move(descent, theta0=t, alpha=0.02, num_iters=3000))[1:] for t in (-9, 9)]
    assert ends[0] == pytest.approx(ends[1], abs=0.01)

    boundary = Live(Work("ex2", {}), "boundary")
    assert min(numbers(move(boundary, degree=1))) > 35
    training, validation = numbers(move(boundary, degree=8, lam=0, m=22))
    assert training == 0
    assert validation > numbers(move(boundary, degree=8, lam=0.1))[1] + 5

    playground = Live(Work("ex4", {}), "playground")
    assert numbers(move(playground, units=1))[0] < 80 < 97 < numbers(move(playground, units=4))[0]
    assert numbers(move(playground, shape="spiral", layers=2, units=8, lam=0.003))[0] > 97


def test_the_drawn_digit_goes_to_the_network_that_the_learner_trained():
    Theta1, Theta2 = mlclass.load("weights")
    namespace = {"trained": "something else"}
    live = Live(Work("ex4", namespace), "digit")
    assert re.match("It reads 7.*mlclass's network", move(live, strokes=DIGITS[7]).sentences[0])
    namespace["trained"] = ex4.unroll([Theta1, np.roll(Theta2, 1, axis=0)])
    assert re.match("It reads 8.*that you trained", move(live, strokes=DIGITS[7]).sentences[0])


def test_tiny_amounts_get_a_slider_and_words_get_buttons():
    assert type(widget_for(Choice("ε", [1e-12, 0.1], 0.1))).__name__ == "SelectionSlider"
    assert type(widget_for(Choice("Data", ["ring", "moons"], "ring"))).__name__ == "ToggleButtons"
