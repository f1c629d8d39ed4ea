"""Read a user's picture into the form of the course's: red, green and blue, from 0 to 1."""

import io
import warnings
from os import PathLike
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from common.arrays import Array, as_count
from common.errors import InputError

FORMATS = "JPEG", "PNG", "GIF", "BMP", "WEBP", "TIFF"
MOST_PIXELS = 120_000_000
TOO_LARGE = f"has more than {MOST_PIXELS // 10**6} million pixels, which is the limit"


def read_picture(file: str | PathLike[str] | bytes, longest: int | None = None) -> Array:
    """A height×width×3 array from 0 to 1, from a picture's path or its bytes.

    It is turned the way that the camera was held, and whatever is transparent becomes white. It is
    shrunk if a side has more than `longest` pixels.

    >>> read_picture("photo.jpg", longest=400).shape  # doctest: +SKIP
    (300, 400, 3)
    """
    if longest is not None:
        longest = as_count("longest", longest)
    source = io.BytesIO(file) if isinstance(file, bytes) else Path(file)
    name = "the file" if isinstance(file, bytes) else str(file)
    try:
        # Pillow warns of odd camera data, and of sizes below our own limit.
        with warnings.catch_warnings(action="ignore"), Image.open(source, formats=FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            return np.asarray(_upright_rgb(image, longest)) / 255
    except Image.DecompressionBombError:
        cause = TOO_LARGE
    except UnidentifiedImageError:
        cause = "is not a picture that can be read; save it as JPEG or PNG"
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        reason = getattr(error, "strerror", None)
        cause = f"cannot be opened: {reason}" if reason else "is cut short or damaged"
    raise InputError(f"{name} {cause}")


def _upright_rgb(image: Image.Image, longest: int | None) -> Image.Image:
    if longest:
        image.draft(None, (longest, longest))  # a JPEG can skip most of its detail
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I;16"):  # Pillow would cut these greys off at 255, not scale them
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:
        image = image.convert(mode)
    if longest:
        # To blend neighbours would give a drawing colours that it does not have.
        is_drawing = image.getcolors(64) is not None
        image.thumbnail((longest, longest), Image.Resampling["NEAREST" if is_drawing else "BOX"])
    if mode == "RGBA":
        image = Image.alpha_composite(Image.new(mode, image.size, "white"), image).convert("RGB")
    return image
