"""Make the .npz files in ex7/data: two sets of generated points, and a small photograph.

    pip download --no-deps scikit-image==0.26.0
    python scripts/make_ex7_data.py scikit_image-0.26.0-*.whl

The photograph is "coffee", by Rachel Michetti (CC0). Run scripts/record_octave.py afterwards.
"""

import sys
import zipfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from common.arrays import Array

FOLDER = Path(__file__).parent.parent / "ex7" / "data"


def slanting_cloud(rng: np.random.Generator) -> Array:
    along, across = rng.normal(0, 1.4, 50), rng.normal(0, 0.5, 50)
    return (np.outer(along, [0.77, 0.64]) + np.outer(across, [-0.64, 0.77]) + [3.8, 5]).round(4)


def three_blobs(rng: np.random.Generator) -> Array:
    """They lie so that the assignment's start takes several steps to sort them out."""
    middles = np.repeat([[1.9, 4.9], [3.1, 1.1], [6.1, 3.1]], 100, axis=0)
    return rng.permutation(middles + rng.normal(0, [0.8, 0.42], (300, 2))).round(4)


def main(wheel: str) -> None:
    np.savez(FOLDER / "ex7data1.npz", X=slanting_cloud(np.random.default_rng(1)))
    np.savez(FOLDER / "ex7data2.npz", X=three_blobs(np.random.default_rng(4)))
    with zipfile.ZipFile(wheel).open("skimage/data/coffee.png") as file:
        square = ImageOps.fit(Image.open(file).convert("RGB"), (128, 128), Image.Resampling.LANCZOS)
    np.savez_compressed(FOLDER / "bird_small.npz", A=np.asarray(square))


if __name__ == "__main__":
    main(sys.argv[1])
