"""The speed tricks, each under a name, so that the kernels can read like their formulas.

Every helper is first a plain Python function that says what it computes. That version runs under
NUMBA_DISABLE_JIT=1, which lets you step through a kernel in a debugger.
"""
