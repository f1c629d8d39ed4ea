"""The course's usual inputs and outputs, and the names that learners give to them."""

from common.grading.kinds import Classes, Design, Examples, Extra, Number, Parameters, Vector

X_NAMES = "(my|train)?x+(s|train|data|mat|in)?|features|inputs?"
Y_NAMES = "(my|train)?y+(s|train|data|mat|in)?|labels?|targets?"
THETA_NAMES = "(init(ial)?|my)?(thetas?|theta1|w|weights?|param(eter)?s?|beta)(in|init|start)?"
LAMBDA_NAMES = "(my|reg)?(l|lam+(b?d?a?|bd|bada)|lm?b?da?|lmb)(reg|val|value|param)?|reg(param)?"
HELD_OUT = "(val|validation|cv)"  # as in Xval

X_WITH_ONES = Design(called=X_NAMES)
X_PLAIN = Examples(called=X_NAMES)
Y = Vector(called=Y_NAMES)
LABELS = Classes(called=Y_NAMES)
THETA = Parameters(word="θ", called=THETA_NAMES)
LAMBDA = Number(word="λ", called=LAMBDA_NAMES, in_octave="lambda", governs="the penalty")
NUM_LABELS = Number(called="k|(n|num|number)(of)?(labels?|class(es)?)|output(layer)?size")

# Patterns for the names of functions
COST_NAMES = "(?!.*(grad|deriv|hist))(.*(cost|loss).*|(compute)?j)"
GRADIENT_NAMES = "(?!.*(sigmoid|numeric)).*(grad|deriv|jac|backprop).*"

COST = Number(word="cost", called="j|(total|reg)?(cost|loss)")
# A gradient has no logarithm in it, so it needs none of the slack that a cost may get.
GRADIENT = Parameters(word="gradient", called="grad(ient)?s?", tolerance=1e-6, apart=GRADIENT_NAMES)

NO_PENALTY = Extra(LAMBDA_NAMES, lambda case: 0.0)
LOGISTIC_WORDS = ".*sigmoid.*|expit|exp|log|logaddexp"
