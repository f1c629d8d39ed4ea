"""The warning that training raises. Bad input is a plain ValueError."""


class ConvergenceWarning(UserWarning):
    """Training did not reach a minimum: descent diverged, or no minimum exists."""
