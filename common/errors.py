"""The error for a user's mistake, and the warnings that our functions raise."""


class InputError(ValueError):
    """Something that the user can mend. A command shows it as one line, with no traceback."""


class ConvergenceWarning(UserWarning):
    """Training did not reach a minimum: descent diverged, or no minimum exists."""


class DataWarning(RuntimeWarning):
    """The method cannot give a useful result on these values."""
