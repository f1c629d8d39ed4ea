"""What a learner does on the way: slips, half-written functions, changed cells and interrupts."""

import re
import time

import nbformat
import pytest
from jupyter_client.manager import start_new_kernel

from tests.grader.learners import rows
from tests.workbooks.notebooks import executed, new, pictures_in, tagged, text_of, textbook

LEANING = "def compute_cost(X, y, theta):\n    e = X @ theta - y\n    return e @ e / (2 * m)"


@pytest.fixture
def run(tmp_path):
    def run(exercise, *codes):
        """After the workbook's definitions. The name of a part stands for its cell."""
        notebook = new(exercise)
        steps = {
            re.search(r'step\("(.*)"', c.source)[1]: c.source for c in tagged(notebook, "step")
        }
        codes = [code(steps) if callable(code) else steps.get(code, code) for code in codes]
        cells = [*map(nbformat.v4.new_code_cell, codes)]
        notebook.cells = [*tagged(notebook, "set-up", "given", "stub"), *cells]
        executed(notebook, tmp_path)
        nbformat.write(notebook, tmp_path / f"my_{exercise}.ipynb")
        return notebook.cells[-len(cells) :]

    return run


def test_a_global_is_named_though_the_function_works_on_the_data(run, tmp_path):
    *_, checked, tried, noted = run(
        "ex1",
        "cost",
        "m = len(y)",
        LEANING + "\nmlclass.check(compute_cost)",
        "cost",
        "k = 5\nTINY = 0\ndef warm_up_exercise():\n    return np.eye(k) + TINY\n"
        "mlclass.check(warm_up_exercise)",
    )
    assert "Line 3 uses m from outside the function:  return e @ e / (2 * m)" in text_of(checked)
    assert "not right yet" in text_of(tried)
    assert re.search(r"(?s)✓ right.*It uses k from outside", text_of(noted))
    row = rows(tmp_path)["ex1", "computeCost"]
    assert (row["points"], row["line"]) == (0, 3)
    assert "uses m from outside" in row["message"]
    assert "Module" not in row["message"]


def test_check_loads_no_numba_and_draws_nothing(run):
    draws = "def compute_cost(X, y, theta):\n    plt.plot(y); plt.show(); plt.figure()\n"
    checked, loaded = run(
        "ex1",
        draws + "    return np.mean((X @ theta - y) ** 2) / 2\nmlclass.check(compute_cost)",
        "import sys; print('numba' in sys.modules)",
    )
    assert (len(checked.outputs), pictures_in(checked)) == (1, 0)
    assert "✓ right" in text_of(checked)
    assert text_of(loaded) == "False\n"


def test_a_workbook_is_held_to_its_conventions(run):
    from_zero = textbook("ex3")["predict"].replace(" + 1", "")
    (checked,) = run("ex3", f"'A remark.'\n{from_zero}\nmlclass.check(predict)")
    assert "✗ wrong" in text_of(checked)


def test_a_cost_can_be_tried_before_its_gradient_is_written(run):
    half = textbook("ex4")["nn_cost_function"].partition("    d3 =")[0] + "    return J, ..."
    _, cost, gradient, score = run("ex4", half, "cost", "gradient-check", "book.score()")
    assert text_of(cost).startswith("✓ J")
    assert "Waiting for the gradient in your nn_cost_function" in text_of(gradient)
    assert "Score: 45 of 100\nNext: go on with nn_cost_function" in text_of(score)


def test_a_cell_waits_for_what_would_break_it(run):
    right = textbook("ex2")
    _, for_helper, _, for_pair, _, for_shape, _, crashing, _, undefined = run(
        "ex2",
        right["cost_function"],
        "cost",
        right["sigmoid"] + "\n" + right["cost_function"].replace("J, grad", "J"),
        "cost",
        right["cost_function"] + "\ndef predict(theta, X):\n    return (X @ theta >= 0)[:, None]",
        "train",
        "def cost_function(theta, X, y):\n    return X * y, 0",
        "cost",
        "del sigmoid",
        "sigmoid",
    )
    assert "Waiting for your sigmoid. Write it" in text_of(for_helper)
    assert "to end with:  return J, grad" in text_of(for_pair)
    assert re.search(r"(?s)✓ θ.*Waiting for your predict.*np\.ravel", text_of(for_shape))
    assert "which cannot run yet" in text_of(crashing)
    assert "Run the cell that defines it" in text_of(undefined)


def test_a_wrong_function_gets_its_own_figure_and_a_changed_setting_its_own_expected_value(run):
    right = textbook("ex1")
    _, wrong, _, slower, edited = run(
        "ex1",
        right["compute_cost"] + "\n" + right["gradient_descent"].replace("- alpha", "+ alpha"),
        "descent",
        right["gradient_descent"],
        lambda steps: steps["descent"].replace("alpha = 0.01", "alpha = 0.001"),
        lambda steps: steps["descent"].replace("np.zeros(2)", "np.ones(2)"),
    )
    assert "✗ θ" in text_of(wrong)
    assert pictures_in(wrong) == 1
    assert "✓ θ" in text_of(slower)
    assert "✗" not in text_of(slower)
    assert "If you have changed the given code" in text_of(edited)


@pytest.mark.parametrize("exercise", ["ex1", "ex2", "ex5"])
def test_right_functions_that_return_lists_break_no_cell(exercise, run):
    names = [task.source.split("(")[0][4:] for task in tagged(new(exercise), "stub")]
    right = textbook(exercise)
    # Only those that no other function calls, as a learner's own calls would have to cope too
    last = {"warm_up_exercise", "gradient_descent", "normal_eqn", "predict", "cost_function_reg"}
    last |= {"gradient_descent_multi", "learning_curve", "validation_curve", "poly_features"}
    codes = ["plain = lambda r: tuple(map(plain, r)) if type(r) is tuple else np.array(r).tolist()"]
    for name in names:
        listed = re.sub(r"return (.*)$", r"return plain((\1))", right[name])
        codes.append(listed if name in last else right[name])
    steps = [cell.source for cell in tagged(new(exercise), "step")]
    assert not re.search("✗|Waiting", text_of(*run(exercise, *codes, *steps)))


def test_without_widgets_a_still_picture_shows_and_says_whose_function_it_used(run):
    hide = "import sys; sys.modules['ipywidgets'] = None"
    _, still = run("ex1", hide, 'book.live("descent")')
    assert pictures_in(still) == 1
    assert re.search(r"(?s)mlclass's gradient_descent.*%pip install", text_of(still))


def test_an_interrupt_stops_an_endless_loop_and_leaves_the_kernel_usable(tmp_path):
    endless = (
        "import mlclass, numpy as np, pathlib\n"
        "def warm_up_exercise():\n"
        "    while True: print(pathlib.Path('running').touch() or '')\n"
    )
    kernel, client = start_new_kernel(cwd=str(tmp_path))
    try:
        client.execute_interactive(endless, timeout=60)
        request = client.execute("mlclass.check(warm_up_exercise)")
        deadline = time.monotonic() + 60
        while not (tmp_path / "running").exists() and time.monotonic() < deadline:
            time.sleep(0.05)
        kernel.interrupt_kernel()
        reply = client._recv_reply(request, timeout=60)["content"]
        assert reply["traceback"][0].startswith("Stopped in your warm_up_exercise, at line 3:")

        time.sleep(0.5)  # a kernel drops what it is sent just after an error
        outputs = []
        code = "print(mlclass.check(lambda: np.eye(5), 'warmUpExercise').verdict)"
        client.execute_interactive(code, timeout=60, output_hook=outputs.append)
        assert "".join(each["content"].get("text", "") for each in outputs) == "right\n"
    finally:
        client.stop_channels()
        kernel.shutdown_kernel(now=True)


def test_a_list_outside_that_a_given_cell_also_sets_is_graded_alike_in_the_file(run, tmp_path):
    right = textbook("ex5")
    head, constant, *rest = right["validation_curve"].replace("lambdas", "lambda_vec").split("\n")
    curve = "\n".join([constant.strip(), head, *rest])
    *_, score = run(
        "ex5",
        *map(right.get, ["linear_reg_cost_function", "poly_features"]),
        curve,
        "validation",
        "book.score()",
    )
    assert "Score: 80" in text_of(score)
    assert sum(row["points"] for row in rows(tmp_path).values()) == 80


def test_a_helper_whose_name_was_taken_over_is_named(run):
    code = "def miss(X, y, t):\n    return X @ t - y\n" + LEANING.replace("* m", "* len(y)")
    code = code.replace("X @ theta - y", "miss(X, y, theta)")
    *_, checked = run("ex1", code, "miss = 3", "mlclass.check(compute_cost)")
    assert "Line 4 calls miss, but some cell has since used that name" in text_of(checked)


def test_a_placeholder_below_the_answer_is_pointed_at(run, tmp_path):
    code = "def compute_cost(X, y, theta):\n    J = np.mean((X @ theta - y) ** 2) / 2\n"
    (checked,) = run("ex1", code + "    J = ...\n    return J\nmlclass.check(compute_cost)")
    assert "Line 3 is left from the stub, and wipes out your J" in text_of(checked)
    assert rows(tmp_path)["ex1", "computeCost"]["line"] == 3


def test_divergence_is_said_in_words_and_warnings_come_back_afterwards(run):
    right = textbook("ex1")
    draws = right["gradient_descent"].replace(
        "    return", "    plt.plot(y); plt.show()\n    return"
    )
    _, diverged, warned, _, live = run(
        "ex1",
        right["compute_cost"] + "\n" + right["gradient_descent"],
        lambda steps: steps["descent"].replace("alpha = 0.01", "alpha = 1"),
        "np.log(0)",
        draws,
        'book.live("descent")',
    )
    assert "Gradient descent diverged" in text_of(diverged)
    assert not re.search("✓|Warning", text_of(diverged))
    assert "RuntimeWarning" in text_of(warned)
    assert pictures_in(live) == 1


def test_a_placeholder_that_is_used_is_pointed_at_and_a_helper_may_be_called_step(run):
    right = textbook("ex1")
    helper = "def step(X, y, theta):\n    return X.T @ (X @ theta - y)\n"
    code = right["gradient_descent"].replace("X.T @ (X @ theta - y)", "step(X, y, theta)")
    *_, checked, _, tried = run(
        "ex1",
        helper + right["compute_cost"],
        code.replace("np.zeros(num_iters)", "...") + "\nmlclass.check(gradient_descent)",
        code,
        "descent",
    )
    assert "Line 3 is left from the stub, so J_history has no value" in text_of(checked)
    assert "✓ θ" in text_of(tried)


def test_what_cannot_be_checked_gets_no_mark(run):
    right = textbook("ex5")
    *_, other_lambdas, other_scaling = run(
        "ex5",
        *map(right.get, ["linear_reg_cost_function", "poly_features", "learning_curve"]),
        lambda steps: re.sub(r"lambdas = .*", "lambdas = [0.0, 3.0]", steps["lambda"]),
        lambda steps: steps["polynomial-fit"].replace(
            "xval, p, training=x", "xval, p, training=xval"
        ),
    )
    assert not re.search("[✓✗]", text_of(other_lambdas))
    assert pictures_in(other_lambdas) == 1
    assert "\nValidation error" in text_of(other_scaling)
