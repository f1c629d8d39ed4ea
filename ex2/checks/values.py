"""What each value in exercise 2 is compared with."""

from common.checking import OPTIMUM, Check, Checks, give_or_take

J = ["cost_function.J"]
GRAD = ["cost_function.grad"]
REG_J = ["cost_function_reg.J"]
REG_GRAD = ["cost_function_reg.grad"]
REG_PREDICTIONS = ["cost_function_reg", "predict"]
ONE_EXAMPLE = give_or_take(1)  # in percent; an ε in the cost can move one across the boundary

CHECKS: Checks = {
    "sigmoid": {"g(z)": Check("sigmoid", of=["sigmoid"])},
    "cost": {
        "J at θ = 0": Check("J_zero", of=J, handout="0.693"),
        "Gradient at θ = 0": Check("grad_zero", of=GRAD, handout="-0.1000 -12.0092 -11.2628"),
        "J at (−24, 0.2, 0.2)": Check("J_test", of=J, handout="0.218"),
        "Gradient there": Check("grad_test", of=GRAD, handout="0.043 2.566 2.647"),
    },
    "train": {
        "J at the minimum": Check(
            "J_best", of=["cost_function"], tolerance=OPTIMUM, handout="0.203"
        ),
        "θ": Check("theta", of=["cost_function"], tolerance=OPTIMUM, handout="-25.161 0.206 0.201"),
        "P(admitted | 45, 85)": Check(
            "probability", of=["cost_function", "sigmoid"], tolerance=OPTIMUM, handout="0.776"
        ),
        "Training accuracy (%)": Check(
            "accuracy", of=["cost_function", "predict"], handout="89.0", leeway=ONE_EXAMPLE
        ),
    },
    "mapping": {"Columns after mapping": Check("features", handout="28")},
    "reg-cost": {
        "J at θ = 0, λ = 1": Check("reg_J_zero", of=REG_J, handout="0.693"),
        "Gradient at θ = 0": Check(
            "reg_grad_zero", of=REG_GRAD, handout="0.0085 0.0188 0.0001 0.0503 0.0115"
        ),
        "J at θ = 1, λ = 10": Check("reg_J_ones", of=REG_J, handout="3.16"),
        "Gradient at θ = 1": Check(
            "reg_grad_ones", of=REG_GRAD, handout="0.3460 0.1614 0.1948 0.2269 0.0922"
        ),
    },
    "reg-train": {
        "J at the minimum": Check("reg_J", of=["cost_function_reg"], tolerance=OPTIMUM),
        "Training accuracy (%)": Check(
            "reg_accuracy", of=REG_PREDICTIONS, handout="83.1", leeway=ONE_EXAMPLE
        ),
    },
    "lambda": {
        "J": Check("sweep_J", of=["cost_function_reg"], tolerance=OPTIMUM),
        "Accuracy (%)": Check("sweep_accuracy", of=REG_PREDICTIONS, leeway=ONE_EXAMPLE),
        "Accepts (−0.25, 1.5) at λ = 0": Check(
            "stray",
            of=REG_PREDICTIONS,
            handout="1",
            why="At λ = 0 the handout's optimiser stops short of the minimum, so its boundary "
            "differs.",
        ),
    },
    # The lectures' experiments
    "threshold": {
        "Line reaches 0.5 at": Check("line_threshold"),
        "Sigmoid reaches 0.5 at": Check("logistic_threshold", tolerance=OPTIMUM),
    },
    "convexity": {"Dips": Check("dips")},
    "line-search": {"J after the step": Check("line_J"), "The best α tried": Check("line_alpha")},
    "log-loss": {"Cost if y = 1": Check("loss_one"), "Cost if y = 0": Check("loss_zero")},
    "boundaries": {"Line predicts": Check("line_side"), "Circle predicts": Check("circle_side")},
    "descent": {"J after 2000 steps": Check("descent_J"), "Length of θ₁…θₙ": Check("descent_norm")},
    "optimisers": {"The highest J of the four": Check("fminunc_J", tolerance=OPTIMUM)},
}
