"""Turn MNIST's 28×28 images into the course's rows of 400 numbers."""

import numpy as np
from numpy.typing import NDArray

from common.arrays import Array


def shrink(pixels: NDArray[np.uint8]) -> Array:
    """Resize each image to 20×20 by the Keys cubic, and unroll it column by column."""
    scale = 28 / 20
    source = np.arange(-4, 32)
    centre = (np.arange(20)[:, None] + 0.5) * scale - 0.5
    d = np.abs(source - centre) / scale
    near = 1.5 * d**3 - 2.5 * d**2 + 1
    far = -0.5 * d**3 + 2.5 * d**2 - 4 * d + 2
    weights = np.select([d <= 1, d < 2], [near, far])
    weights /= weights.sum(axis=1, keepdims=True)
    resize = weights @ np.eye(28)[source.clip(0, 27)]  # past an edge, the edge pixel repeats
    return (resize @ (pixels / 255).mT @ resize.T).reshape(-1, 400)
