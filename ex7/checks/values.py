"""What each value in exercise 7 is compared with."""

from common.checking import Check, Checks, times

CLOSEST = ["find_closest_centroids"]
BOTH_STEPS = [*CLOSEST, "compute_centroids"]
THERE_AND_BACK = ["pca", "project_data", "recover_data"]

CHECKS: Checks = {
    "closest": {
        "The first three examples' clusters": Check("first_idx", of=CLOSEST, handout="1 3 2"),
        "Mean squared distance": Check("first_J", of=CLOSEST),
    },
    "means": {
        "The means": Check(
            "means",
            of=["compute_centroids"],
            using=CLOSEST,
            handout="2.428301 3.157924 5.813503 2.633656 7.119387 3.616684",
        )
    },
    "k-means": {
        "The last centroids": Check("centroids", of=BOTH_STEPS),
        "Examples in the cluster": Check("sizes", of=BOTH_STEPS),
        "Mean squared distance": Check("J", of=BOTH_STEPS),
    },
    "start": {
        "Centroids that are different examples": Check("different", of=["k_means_init_centroids"])
    },
    "compress": {
        # Some pixels lie midway between two starts. Another right formula may round them otherwise.
        "Mean squared distance": Check("picture_J", of=BOTH_STEPS, leeway=times(0.99, 1.01)),
        "Bits": Check("bits", handout="393216 65920"),
    },
    "pca": {
        "The first direction": Check("u", of=["pca.U"], handout="-0.707107 -0.707107"),
        "Variance along each": Check("variances", of=["pca.S"]),
    },
    "project": {
        "The first example's projection": Check(
            "z", of=["project_data"], using=["pca.U"], handout="1.481274"
        )
    },
    "recover": {
        "The first example, recovered": Check(
            "x_rec",
            of=["recover_data"],
            using=["pca.U", "project_data"],
            handout="-1.047419 -1.047419",
        )
    },
    "eigenfaces": {"Variance in the first 36 (%)": Check("kept", of=["pca.S"])},
    "recover-faces": {"Variance lost (%)": Check("lost", of=THERE_AND_BACK)},
    "pixels": {"Variance kept (%)": Check("pixels_kept", of=["pca.U", "project_data"])},
    # The lectures' experiments
    "distortion": {"J after assigning": Check("assigned"), "J after moving": Check("moved")},
    "restarts": {
        "J": Check("best_and_worst"),
        "Starts that end within 1% of the best": Check("good_starts"),
    },
    "elbow": {"The lowest J": Check("elbow")},
    "not-regression": {"Slope": Check("slopes")},
    "variance": {"Components needed": Check("needed")},
}
