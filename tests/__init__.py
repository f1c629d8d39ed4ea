"""A package, so that child processes never take IPython 7's own `tests` for this one."""
