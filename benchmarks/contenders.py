"""Each contender's way to do each kind of work. It is imported only in that contender's process.

Every function returns a table from a kind of work to a function of that work's arguments.
"""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

Ways = dict[str, Callable[..., Any]]
ONE_VS_ALL_TARGET = 0.416140
NETWORK_TARGET = 0.33


def mlclass() -> Ways:
    import ex1
    import ex2
    import ex3
    import ex4
    import ex5

    def train(max_iter: int, X: Any, y: Any, w: Any, sizes: Any) -> Any:
        start = ex4.reshape_weights(w, sizes)
        return ex4.unroll(ex4.train_network(X, y, 25, 10, 1, max_iter, initial_thetas=start))

    max_iter = 20

    def train_to_target(X: Any, y: Any, w: Any, sizes: Any) -> Any:
        """The first call, which is not timed, finds the fewest iterations that reach it."""
        nonlocal max_iter
        while True:
            trained = train(max_iter, X, y, w, sizes)
            if ex4.nn_cost_function(trained, *sizes, X, y, 1)[0] < NETWORK_TARGET:
                return trained
            max_iter += 1

    return {
        "linear": lambda X, y, theta: ex5.linear_reg_cost_function(X, y, theta, 1.0),
        "logistic": lambda X, y, theta: ex2.cost_function_reg(theta, X, y, 1.0),
        "network": lambda X, y, w, s: ex4.nn_cost_function(w, s[0], s[1:-1], s[-1], X, y, 1.0),
        "descent": lambda X, y, theta: ex1.gradient_descent(X, y, theta, 0.01, 1500),
        "one_vs_all": lambda X, y: ex3.one_vs_all(X, y, 10, 0.1),
        "train": train_to_target,
        "iterate": partial(train, 200),
        "predict": lambda X, theta: ex2.predict(theta, X),
        "normalize": ex1.feature_normalize,
        "classify": lambda X, Theta1, Theta2: ex3.predict(Theta1, Theta2, X),
        "powers": lambda x: ex5.poly_features(x, 8),
        "mapping": ex2.map_feature,
        "learning": lambda *sets: ex5.learning_curve(*sets, 0),
        "validation": ex5.validation_curve,
    }


def numpy() -> Ways:
    from benchmarks import vectorised as v

    names = "linear logistic network descent predict normalize classify powers mapping"
    names += " learning validation"
    return {name: getattr(v, name) for name in names.split()} | {
        "one_vs_all": lambda X, y: _all_at_once(v.ten_costs, X, y),
        "train": partial(_train, v.network, NETWORK_TARGET),
        "iterate": partial(_train, v.network, 0),
    }


def sklearn() -> Ways:
    from sklearn._loss import HalfBinomialLoss, HalfSquaredError
    from sklearn.linear_model import LogisticRegression
    from sklearn.linear_model._linear_loss import LinearModelLoss
    from sklearn.preprocessing import PolynomialFeatures

    def cost(loss: Any) -> Callable[..., Any]:
        model = LinearModelLoss(loss, fit_intercept=False)

        def work(X: Any, y: Any, theta: Any) -> Any:
            J, grad = model.loss_gradient(theta, X, y, l2_reg_strength=1 / len(y))
            grad[0] -= theta[0] / len(y)  # it has penalised the bias
            return J - theta[0] ** 2 / (2 * len(y)), grad

        return work

    def one_vs_all(X: Any, y: Any) -> Any:
        # Its quickest solver here, at the loosest power of ten that reaches the target.
        fits = [
            LogisticRegression(C=10, tol=1e-6, max_iter=9999).fit(X, y == k) for k in range(1, 11)
        ]
        return np.array([np.r_[fit.intercept_, fit.coef_[0]] for fit in fits])

    return {
        "linear": cost(HalfSquaredError()),
        "logistic": cost(HalfBinomialLoss()),
        "one_vs_all": one_vs_all,
        "powers": lambda x: PolynomialFeatures(8, include_bias=False).fit_transform(x[:, None]),
    }


def jax() -> Ways:
    import jax
    import jax.numpy as jnp

    jax.config.update("jax_enable_x64", True)
    placed: dict[int, Any] = {}

    def on_device(X: Any) -> Any:
        """Large arrays are copied to JAX once, outside the timing."""
        if id(X) not in placed:
            if len(placed) > 1:
                placed.clear()
            placed[id(X)] = X, jnp.asarray(X)
        return placed[id(X)][1]

    def cost(loss: Callable[..., Any]) -> Callable[..., Any]:
        def J(theta: Any, X: Any, y: Any) -> Any:
            return (loss(X @ theta, y).sum() + theta[1:] @ theta[1:] / 2) / len(y)

        both = jax.jit(jax.value_and_grad(J))
        return lambda X, y, theta: jax.block_until_ready(both(theta, on_device(X), on_device(y)))

    def network_J(w: Any, X: Any, y: Any, sizes: tuple[int, ...]) -> Any:
        a, penalty = X, 0
        for n, units in pairwise(sizes):
            W, w = w[: (n + 1) * units].reshape(n + 1, units), w[(n + 1) * units :]
            z, penalty = a @ W[1:] + W[0], penalty + (W[1:] ** 2).sum() / 2
            a = jax.nn.sigmoid(z)
        Y = y[:, None] == jnp.arange(1, sizes[-1] + 1)
        return ((jax.nn.softplus(z) - Y * z).sum() + penalty) / len(y)

    backpropagate = jax.jit(jax.value_and_grad(network_J), static_argnums=3)

    def network(X: Any, y: Any, w: Any, sizes: Any) -> Any:
        J, grad = backpropagate(w, on_device(X), on_device(y), tuple(sizes))
        return float(J), np.asarray(grad)

    @jax.jit
    def descent(X: Any, y: Any, theta: Any) -> Any:
        def step(state: Any, _: Any) -> Any:
            theta = state[0] - 0.01 / len(y) * (state[1] @ X)
            error = X @ theta - y
            return (theta, error), error @ error / (2 * len(y))

        (theta, _), history = jax.lax.scan(step, (theta, X @ theta - y), length=1500)
        return theta, history

    return {
        "linear": cost(lambda z, y: (z - y) ** 2 / 2),
        "logistic": cost(lambda z, y: jax.nn.softplus(z) - y * z),
        "network": network,
        "descent": lambda *arguments: jax.block_until_ready(descent(*arguments)),
        "train": partial(_train, network, NETWORK_TARGET),
        "iterate": partial(_train, network, 0),
    }


def _train(cost: Callable[..., Any], target: float, X: Any, y: Any, start: Any, sizes: Any) -> Any:
    options = {"maxiter": 200, "maxcor": 5}  # the same as ours
    return _minimise(lambda w: cost(X, y, w, sizes), start, target, options)


def _all_at_once(cost: Callable[..., Any], X: Any, y: Any) -> Any:
    """All ten classifiers in one matrix product."""
    Y = 1.0 * (y[:, None] == np.arange(1, 11))
    best = _minimise(lambda w: cost(w, X, Y), np.zeros(4010), ONE_VS_ALL_TARGET, {})
    return best.reshape(401, 10).T


def _minimise(cost: Callable[..., Any], start: Any, target: float, options: dict[str, int]) -> Any:
    """L-BFGS, stopped the moment it reaches the target."""
    from scipy.optimize import minimize

    def stop(intermediate_result: Any) -> None:
        if intermediate_result.fun < target:
            raise StopIteration

    options = options | {"ftol": 0, "gtol": 0}
    return minimize(cost, start, jac=True, method="L-BFGS-B", callback=stop, options=options).x
