"""The public functions, which check their arguments and run compiled code."""
