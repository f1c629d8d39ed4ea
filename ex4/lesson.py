"""The steps of exercise 4, in the assignment's order."""

import numpy as np

import ex4
from common.arrays import Array
from common.lesson import Items, Lesson, Part, Picture, Run, Slider, Table, Value, picture
from common.plots import labelled
from ex3.figures import display_data
from ex3.lesson import digits
from ex4 import experiments
from ex4.experiments import accuracy
from ex4.fast.checking import both_gradients, small_network


def cost(run: Run) -> Items:
    X, y = run.load("digits")
    nn_params, lambdas = ex4.unroll(run.load("weights")), (0.0, 1.0, 3.0)
    nn_cost_function = run.use("nnCostFunction", ex4.nn_cost_function)
    costs = [nn_cost_function(nn_params, 400, 25, 10, X, y, lam)[0] for lam in lambdas]
    handout = [0.287629, 0.383770, 0.576051]
    yield Value("J", costs, "J_supplied", labelled("λ", lambdas), handout=handout)


def sigmoid_gradient(run: Run) -> Items:
    z = -1, -0.5, 0, 0.5, 1
    slopes = run.use("sigmoidGradient", ex4.sigmoid_gradient)(np.array(z))
    yield Value("g′(z)", slopes, "slopes", labelled("z", z))


def initialise(run: Run) -> Items:
    Theta1 = _random_start(run, 25)[0]
    rows = [[*Theta1.shape, Theta1.min(), Theta1.max()]]
    yield Table("A random Θ⁽¹⁾", ["Rows", "Columns", "Smallest", "Largest"], rows)


def gradient_check(run: Run) -> Items:
    nn_cost_function = run.use("nnCostFunction", ex4.nn_cost_function)
    for lam in 0, 3:
        J, grad = nn_cost_function(*small_network(), lam)
        yield Value(f"J, λ = {lam}", J, f"check_J_{lam}")
        yield Value(f"Gradient, λ = {lam}", grad, f"check_grad_{lam}")
        difference = ex4.check_nn_gradients(lam, cost=nn_cost_function)
        yield Value(f"Relative difference, λ = {lam}", difference, bounds=(0, 1e-9))
    rows = np.column_stack([range(38), *both_gradients(3, nn_cost_function)]).tolist()
    yield Table("The two gradients, λ = 3", ["Entry", "From slopes", "From backpropagation"], rows)


def train(run: Run, *, lam: float = 1.0, max_iter: int = 200, hidden: int = 25) -> Items:
    X, y = run.load("digits")
    start = _random_start(run, hidden)
    thetas = _train(run, start, lam, max_iter)
    run.share("start", ex4.unroll(start))
    run.share("trained", ex4.unroll(thetas))
    J, _ = ex4.nn_cost_function(ex4.unroll(thetas), 400, hidden, 10, X, y, lam)
    yield Value("J", J, "trained_J", live_only=True, bounds=(0.3, 0.33))
    if run.live and len(y) >= 1000:  # with few examples, the local minima differ too much
        yield Value("J, against Octave's training", J, "own_J", tolerance=0.05, live_only=True)
    yield Value(
        "Training accuracy (%)",
        accuracy(thetas, X, y),
        "trained_accuracy",
        handout=95.3,
        why="The handout stops after 50 iterations of its optimiser; ours runs 200.",
        live_only=True,
        bounds=(99, 100),
    )
    yield _hidden_units("hidden-units", "What each hidden unit looks for", thetas)


def vary(run: Run) -> Items:
    X, y = run.load("digits")
    choices = {
        f"λ = {lam:g}, {n} iterations": (lam, n) for lam, n in ((1, 50), (0.01, 400), (10, 100))
    }
    networks = {name: _train(run, _random_start(run, 25), *choices[name]) for name in choices}
    run.share("varied", np.transpose([ex4.unroll(thetas) for thetas in networks.values()]))
    accuracies = [accuracy(thetas, X, y) for thetas in networks.values()]
    yield Value("Accuracy (%)", accuracies, "varied_accuracy", [*choices], live_only=True)
    frames = {
        name: _hidden_units(f"vary-{i}", name, networks[name]) for i, name in enumerate(choices)
    }
    yield Slider("vary", "Training", frames)


def _random_start(run: Run, hidden: int) -> list[Array]:
    rng = np.random.default_rng(0)
    initialize = run.use(
        "randInitializeWeights", lambda *sizes: ex4.rand_initialize_weights(*sizes, rng=rng)
    )
    return [initialize(400, hidden), initialize(hidden, 10)]


def _train(run: Run, start: list[Array], lam: float, max_iter: int) -> list[Array]:
    X, y = run.load("digits")
    cost = run.use("nnCostFunction", ex4.nn_cost_function)
    return ex4.train_network(
        X, y, len(start[0]), 10, lam, max_iter, initial_thetas=start, cost=cost
    )


def _hidden_units(name: str, title: str, thetas: list[Array]) -> Picture:
    alt = f"The hidden units' weights as small images of strokes and blobs. {title}."
    return picture(name, alt, display_data, title, thetas[0][:, 1:])


LESSON = Lesson(
    "ex4",
    "Backpropagation",
    [
        Part("digits", "The digits", digits),
        Part("cost", "The network's cost", cost),
        Part("sigmoid-gradient", "The sigmoid's slope", sigmoid_gradient),
        Part("initialise", "Random initial weights", initialise),
        Part("gradient-check", "Backpropagation and its check", gradient_check),
        Part("train", "Training", train),
        Part("vary", "Varying λ and the iterations", vary),
        *experiments.PARTS,
    ],
)
