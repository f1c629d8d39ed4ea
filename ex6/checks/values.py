"""What each value in exercise 6 is compared with."""

from common.checking import OPTIMUM, Check, Checks, between, give_or_take

KERNEL = ["gaussian_kernel"]
LOOKUP = ["process_email"]
FEATURES = ["email_features"]
BOTH = [*LOOKUP, *FEATURES]
CHOICE = ["dataset3_params"]
ROUGH = "The handout's trainer is random and stops short of the optimum, so its figures are rough."

CHECKS: Checks = {
    "line": {
        "w": Check("line_w", tolerance=OPTIMUM),
        "b": Check("line_b", tolerance=OPTIMUM),
        "Examples that are wrong": Check("line_wrong"),
    },
    "vary-c": {
        "Examples that are wrong": Check("c_wrong"),
        "Width of the margin": Check("c_widths", tolerance=OPTIMUM),
    },
    "kernel": {
        "Similarity": Check("sim", of=KERNEL, handout="0.324652"),
        "At distance 1": Check("bells", of=KERNEL),
    },
    "curve": {
        "b": Check("curve_b", of=KERNEL, tolerance=OPTIMUM),
        "Support vectors": Check("curve_support", of=KERNEL),
        "Training accuracy (%)": Check("curve_accuracy", of=KERNEL),
    },
    # Several pairs may tie, and the course's trainer may prefer one that is nearly as good.
    "choose": {
        "The chosen pair": Check("pair", of=CHOICE, leeway=between(0.01, 30)),
        "Validation error (%)": Check(
            "pair_error", of=CHOICE, using=KERNEL, leeway=give_or_take(2)
        ),
    },
    "indices": {
        "Words in the vocabulary": Check("index_count", of=LOOKUP),
        "The first indices": Check("first_indices", of=LOOKUP, handout="86 916 794 1077 883"),
        "All the indices": Check("indices", of=LOOKUP),
    },
    "features": {
        "Length": Check("feature_count", of=FEATURES, handout="1899"),
        "Entries that are 1": Check("ones", of=FEATURES, using=LOOKUP, handout="45"),
        "Their places, from 1": Check("places", of=FEATURES, using=LOOKUP),
    },
    "spam": {
        "Training accuracy (%)": Check("spam_accuracy", handout="99.8"),
        "Test accuracy (%)": Check("test_accuracy", handout="98.5", why=ROUGH),
        "Weight": Check("top_weights", tolerance=OPTIMUM),
    },
    "classify": {"Score": Check("scores", of=BOTH, tolerance=OPTIMUM)},
    "own-data": {"Ones in each row": Check("own_ones", of=BOTH)},
    # The lectures' experiments
    "margin": {
        "w": Check("tiny_w", tolerance=OPTIMUM),
        "b": Check("tiny_b", tolerance=OPTIMUM),
        "Width of the margin": Check("tiny_width", tolerance=OPTIMUM),
    },
    "hinge": {"cost₁(z)": Check("hinge")},
    "vary-sigma": {
        "Training error (%)": Check("sigma_train"),
        "Held-out error (%)": Check("sigma_held_out"),
    },
    "all-pairs": {
        "Errors": Check("errors"),
        "Fewest errors": Check("fewest"),
        "Pairs that tie": Check("ties"),
    },
}
