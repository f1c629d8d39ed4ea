"""Exercise 8: anomaly detection and recommender systems."""

import lazy_loader

# __init__.pyi lists the public functions. Each loads when first used, as Numba is slow to import.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
