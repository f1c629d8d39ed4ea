"""The first and last steps of every cost kernel: the penalty, and the mean over the examples."""

from common.fast.compiler import Output, Vector, kernel


@kernel
def start_with_penalty(theta: Vector, lam: float, grad: Output, biases: int) -> float:
    """Return λ/2·Σθⱼ² and set `grad` to λθ, leaving out the leading bias weights."""
    total = 0.0
    for j in range(len(theta)):
        grad[j] = 0.0 if j < biases else lam * theta[j]
        total += grad[j] * theta[j] / 2
    return total


@kernel
def average(total: float, grad: Output, m: int) -> float:
    """Turn the sums over m examples into means."""
    for j in range(len(grad)):
        grad[j] /= m
    return total / m
