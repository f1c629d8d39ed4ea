"""What each value in exercise 1 is compared with."""

from common.checking import Check, Checks

THETA = ["gradient_descent.theta"]
THETA_MULTI = ["gradient_descent_multi.theta"]
HISTORY_MULTI = ["gradient_descent_multi.J_history"]
SCALED = ["feature_normalize.X_norm"]

CHECKS: Checks = {
    "warm-up": {"Identity matrix": Check("identity", of=["warm_up_exercise"])},
    "cost": {
        "J(0, 0)": Check("J_zero", of=["compute_cost"], handout="32.07"),
        "J(−1, 2)": Check("J_test", of=["compute_cost"], handout="54.24"),
    },
    "descent": {
        "θ": Check("theta", of=THETA, handout="-3.6303 1.1664"),
        "J after the last step": Check("J_last", of=["gradient_descent.J_history"]),
        "θ at the true minimum": Check("theta_best"),
        "Profit ($)": Check("profits", of=THETA),
    },
    "surface": {"J on the grid": Check("J_grid", of=["compute_cost"])},
    "normalize": {
        "μ": Check("mu", of=["feature_normalize.mu"]),
        "σ": Check("sigma", of=["feature_normalize.sigma"]),
        "Scaled X": Check("X_norm", of=["feature_normalize.X_norm"]),
    },
    "descent-multi": {
        "θ": Check("theta_multi", of=THETA_MULTI, using=SCALED),
        "J": Check("J_multi", of=["compute_cost_multi"], using=[*THETA_MULTI, *SCALED]),
        "Price of 1650 ft², 3 bedrooms ($)": Check(
            "price_descent", of=THETA_MULTI, using=["feature_normalize"]
        ),
        "J after the last step": Check("J_multi", of=HISTORY_MULTI, using=SCALED),
    },
    "learning-rates": {"J after 50 steps": Check("J_rates", of=HISTORY_MULTI, using=SCALED)},
    "normal-equation": {
        "θ, on unscaled features": Check("theta_normal", of=["normal_eqn"]),
        "Price by the normal equation ($)": Check("price_normal", of=["normal_eqn"]),
        "Price by descent with α = 0.3 ($)": Check(
            "price_tuned", of=THETA_MULTI, using=["feature_normalize"]
        ),
    },
    # The lectures' experiments
    "one-parameter": {"J": Check("J_slopes")},
    "descent-path": {"J": Check("J_path")},
    "simultaneous": {
        "θ after one step, together": Check("together"),
        "θ after one step, one by one": Check("one_by_one"),
    },
    "local-minima": {"J at the end": Check("local_J")},
    "scaling": {
        "α": Check("scaling_alpha"),
        "J after 300 steps": Check("scaling_J"),
        "J at the minimum": Check("houses_best"),
    },
    "alpha": {
        "J after 50 steps": Check("alpha_J"),
        "J after 50 steps, α = 3": Check("alpha_diverged"),
        "Largest α that converges": Check("alpha_limit"),
    },
    "features": {"J": Check("features_J")},
    "singular": {
        "Rank of [1, ft², m²]": Check("rank_units"),
        "θ": Check("theta_units"),
        "J": Check("J_units"),
        "Rank with m = 2, n = 2": Check("rank_few"),
        "Shortest θ that fits them": Check("theta_few"),
    },
}
