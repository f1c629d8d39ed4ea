"""Turn a picture into a PNG file's bytes. This runs in helper processes."""

import io
import warnings

from common.lesson import Picture

SIGNATURE = "Made by mlclass"  # in every file we write, so that we never replace anyone else's


def warm_up() -> None:
    import matplotlib.figure  # noqa: F401


def draw(picture: Picture) -> bytes:
    buffer = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):  # such as about an empty plot after divergence
        picture.draw().savefig(
            buffer, dpi=144, metadata={"Software": SIGNATURE}, pil_kwargs={"compress_level": 2}
        )
    return buffer.getvalue()
