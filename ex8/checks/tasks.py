"""What a learner writes in exercise 8."""

from common.grading.task import Catalogue, FirstTry
from ex8.checks.anomaly_tasks import ESTIMATE_GAUSSIAN, SELECT_THRESHOLD
from ex8.checks.recommender_task import COFI_COST_FUNC

FIRST_TRY = FirstTry(
    [
        "load('ex8data1.mat');  % X, Xval and yval",
        "[mu, sigma2] = estimateGaussian(X);",
        "variance = sigma2(1)",
    ],
    gives="sigma2",
)
GIVEN = "multivariateGaussian", "normalizeRatings", "checkCostFunction"
CATALOGUE = Catalogue(
    [ESTIMATE_GAUSSIAN, SELECT_THRESHOLD, COFI_COST_FUNC],
    FIRST_TRY,
    octave_helpers=[
        "ex3/octave/fmincg.m",
        "ex4/octave/computeNumericalGradient.m",
        *(f"ex8/octave/{name}.m" for name in GIVEN),
    ],
)
