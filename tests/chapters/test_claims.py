"""Each experiment shows what its chapter says, on the stand-ins and on the course's data."""

import numpy as np
import pytest

import ex2
from common.lesson import Note, Picture, Slider, Table
from ex1.timings import by_formula
from mlclass.lessons.runner import run_lesson
from tests.support import run_part


def items(exercise, part, kind, data=None):
    (result,) = run_lesson(exercise, part=part, data=data).parts
    return [item for item in result.items if isinstance(item, kind)]


def falls(values):
    return bool(np.all(np.diff(values) < 0))


def test_the_parabola_is_lowest_at_the_true_slope():
    J = run_part("ex1", "one-parameter")["J"]
    assert J[2] == 0
    assert J == pytest.approx(J[::-1])


def test_descent_goes_downhill_and_needs_simultaneous_updates(data):
    assert falls(run_part("ex1", "descent-path", data)["J"])
    together, one_by_one = run_part("ex1", "simultaneous", data).values()
    assert together[0] == pytest.approx(one_by_one[0])
    assert 1e-3 < abs(together[1] / one_by_one[1] - 1) < 0.05


def test_scaling_lets_descent_finish(data):
    values = run_part("ex1", "scaling", data)
    unscaled, *scaled = values["J after 300 steps"] / values["J at the minimum"]
    assert unscaled > 1.1
    assert scaled == pytest.approx([1, 1], abs=1e-3)


def test_a_larger_alpha_is_faster_until_it_diverges(data):
    values = run_part("ex1", "alpha", data)
    assert falls(values["J after 50 steps"][:6])
    assert values["J after 50 steps, α = 3"] > values["J after 50 steps"][0]
    (slider,) = items("ex1", "alpha", Slider, data)
    titles = {alpha: frame.draw().axes[0].get_title() for alpha, frame in slider.steps.items()}
    assert [alpha for alpha in titles if "diverges" in titles[alpha]] == ["3"]
    assert items("ex1", "alpha", Note, data) == []


def test_two_starts_end_in_different_dips():
    lower, higher = run_part("ex1", "local-minima")["J at the end"]
    assert higher > lower + 0.5


def test_the_timing_is_of_the_formula_as_it_is_written(monkeypatch):
    X, y = np.array([[1.0, 1], [1, 2], [1, 3]]), np.array([1.0, 2, 3])
    monkeypatch.delattr(np.linalg, "pinv")
    assert by_formula(X, y) == pytest.approx([0, 1])
    assert [row[0] for row in items("ex1", "descent-or-normal", Table)[0].rows][-1] == 1000


def test_400_steps_are_not_quite_enough_and_the_two_methods_agree(data):
    values = run_part("ex1", "normal-equation", data)
    best = values["Price by the normal equation ($)"]
    early = run_part("ex1", "descent-multi", data)["Price of 1650 ft², 3 bedrooms ($)"]
    assert values["Price by descent with α = 0.3 ($)"] == pytest.approx(best)
    assert 0.005 < abs(early / best - 1) < 0.05


def test_only_squared_error_has_two_dips_and_a_step_can_be_too_long():
    assert run_part("ex2", "convexity")["Dips"].tolist() == [2, 1]
    J = run_part("ex2", "line-search")["J after the step"]
    start, _ = ex2.cost_function([-2, 1], [[1, 1], [1, 2], [1, 3]], [0, 0, 1])
    assert J[2] < J[0] < start < J[-1]


def test_the_network_beats_one_vs_all(data):
    plain, network = (run_part("ex3", part, data) for part in ("one-vs-all", "network"))
    assert 90 < plain["Training accuracy (%)"] < network["Training accuracy (%)"]


def test_the_lines_learning_curve_is_seen_to_end_high(data):
    (picture,) = items("ex5", "learning-curve", Picture, data)
    (axes,) = picture.draw().axes
    ends = [(1, line.get_ydata()[-1]) for line in axes.lines]
    parabola, train, val = axes.transAxes.inverted().transform(axes.transData.transform(ends))[:, 1]
    assert min(train, val) > 0.4  # of the plot's height
    assert abs(train - val) < 0.05 < 0.1 < min(train, val) - parabola


def test_cross_validation_picks_a_modest_degree(data):
    assert 2 <= run_part("ex5", "cross-validation", data)["Chosen degree"] <= 4


def test_lambda_goes_from_variance_to_bias(data):
    none, _, _, one, _, heavy = run_part("ex5", "lambda", data)["Validation error"]
    assert 10 * one < min(none, heavy)
    train, val = run_part("ex5", "random-curve", data).values()
    assert val[-1] > 20 * train[-1]
    assert falls(-run_part("ex5", "validation", data)["Training error"])


def test_invented_features_beat_the_line():
    _, line, *curves = run_part("ex1", "features")["J"]
    assert max(curves) < line / 2


def test_a_singular_matrix_does_not_harm_the_fit(data):
    values = run_part("ex1", "singular", data)
    assert values["Rank of [1, ft², m²]"] == values["Rank with m = 2, n = 2"] == 2
    assert values["J"][0] == pytest.approx(values["J"][1])
    assert values["θ"][2] / values["θ"][1] == pytest.approx(0.3048**2)  # the shortest split


def test_the_three_ways_give_the_same_cost():
    costs = [row[1] for row in items("ex1", "vectorising", Table)[0].rows]
    assert costs == pytest.approx([costs[0]] * 3)


def test_a_far_example_moves_the_line_but_not_the_sigmoid():
    line, sigmoid = run_part("ex2", "threshold").values()
    assert line[0] < 5 < line[1]
    assert sigmoid == pytest.approx([4.5, 4.5])


def test_log_loss_and_boundaries():
    one, zero = run_part("ex2", "log-loss").values()
    assert falls(one)
    assert one == pytest.approx(zero[::-1])
    assert [p.tolist() for p in run_part("ex2", "boundaries").values()] == [
        [0, 0, 0, 1],
        [0, 0, 1, 1],
    ]


def test_lambda_shrinks_theta_and_trades_away_training_accuracy(data):
    assert falls(run_part("ex2", "descent", data)["Length of θ₁…θₙ"])
    accuracy = run_part("ex2", "lambda", data)["Accuracy (%)"]
    assert accuracy.argmax() == 0
    assert accuracy[-1] < accuracy[3] - 10


def test_the_optimisers_need_far_fewer_calls_than_descent(data):
    descent, *others = (row[2] for row in items("ex2", "optimisers", Table, data)[0].rows)
    assert max(others) < descent / 4


def test_regions_confusion_and_gates(data):
    assert run_part("ex3", "regions")["Training accuracy (%)"] > 90
    counts = run_part("ex3", "confusion", data)["Counts"]
    assert counts.sum(axis=1).tolist() == [500] * 10
    assert counts.trace() > 4800
    truth = [[0, 0, 0, 1], [0, 1, 1, 1], [1, 1, 0, 0], [1, 0, 0, 1]]
    assert run_part("ex3", "logic")["Outputs h"].T == pytest.approx(np.array(truth), abs=1e-3)


def test_unrolling_goes_down_the_columns():
    values = run_part("ex4", "unrolling")
    assert values["Unrolled"].tolist() == [1101, 1201, 1102, 2101, 3101]
    assert values["Θ⁽²⁾, reshaped"][2, 3] == 2304


def test_zero_weights_leave_the_hidden_units_alike():
    gaps, accuracy = run_part("ex4", "symmetry").values()
    assert gaps[0] < 1e-4 < 0.1 < gaps[1]
    assert accuracy[0] < 50 < 85 < accuracy[1]


def test_the_gradient_check_catches_the_planted_bug():
    right, buggy, entries = run_part("ex4", "planted-bug").values()
    assert right < 1e-9 < 1e-2 < buggy
    assert entries == 5 + 3


def test_networks_train_and_need_a_penalty_for_unseen_digits():
    assert run_part("ex4", "deeper")["J of 400-25-25-10"] < run_part("ex4", "train")["J"] < 0.33
    training, held_out = run_part("ex4", "held-out").values()
    assert falls(training[1:])
    assert held_out.max() > max(held_out[0], held_out[-1]) + 1


def test_the_line_has_high_bias_and_the_polynomial_high_variance(data):
    train, val = run_part("ex5", "learning-curve", data).values()
    assert val[-1] < 2 * train[-1]
    train, val = run_part("ex5", "polynomial-fit", data).values()
    assert val[-1] > 20 * train[-1]
    assert 0.1 <= run_part("ex5", "validation", data)["Best λ"] <= 3


def test_lambda_cures_a_singular_matrix(data):
    assert run_part("ex5", "normal-equation", data)["Rank of the 9×9 XᵀX + λL"].tolist() == [5, 9]


def test_held_out_errors(data):
    assert [len(errors) for errors in run_part("ex5", "splits", data).values()] == [2, 3]
    seen, unseen = run_part("ex5", "misclassification", data)["Share misclassified"]
    assert 1.5 * seen < unseen < 0.4
    values = run_part("ex5", "degree", data)
    assert falls(values["Training error"])
    assert 1 < values["Chosen degree"] == 1 + values["Validation error"].argmin() < 8


def test_each_remedy_helps_only_its_own_fault():
    bias, variance = (
        errors[1:] < 0.9 * errors[0] for errors in run_part("ex5", "remedies").values()
    )
    assert bias.tolist() == [False, False, True, True, True, False]
    assert variance.tolist() == (~bias).tolist()
