"""Put words and pictures under the cell that is running."""

from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import numpy as np
from IPython import get_ipython
from IPython.display import display

from common.lesson import Picture
from mlclass.display.blocks import Block, Shown
from mlclass.pages.drawing import draw

if TYPE_CHECKING:
    from matplotlib.figure import Figure

PIXELS_PER_INCH = 100  # on the screen. Pictures are drawn finer, to stay sharp.


@dataclass(frozen=True)
class Frame:
    """A picture that has been drawn."""

    png: bytes
    width: int  # on the screen
    alt: str
    sentences: Sequence[str] = ()  # to go under it


@dataclass(frozen=True, repr=False)
class Blocks(Shown):
    content: Sequence[Block]

    def blocks(self) -> Iterator[Block]:
        return iter(self.content)


def show(*blocks: Block) -> None:
    display(Blocks(blocks))


def hush_overflows() -> None:
    """Until the cell ends. An optimiser tries wild steps, at which even a right cost overflows."""
    shell: Any = get_ipython()
    usual = np.seterr(over="ignore", divide="ignore", invalid="ignore")

    def restore(*_: Any) -> None:
        np.seterr(**usual)
        shell.events.unregister("post_run_cell", restore)

    if usual != np.geterr():  # or else it is hushed already
        shell.events.register("post_run_cell", restore)


def show_picture(picture: Picture) -> None:
    show_frame(as_frame(picture))


def show_frame(frame: Frame, richer: Mapping[str, Any] | None = None) -> None:
    """As an image of its own, which GitHub shows too. A notebook may prefer a `richer` form."""
    forms = {"image/png": b64encode(frame.png).decode(), "text/plain": frame.alt, **(richer or {})}
    display(forms, raw=True, metadata={"image/png": {"width": frame.width, "alt": frame.alt}})


def as_frame(picture: Picture) -> Frame:
    figure = picture.draw()
    return Frame(draw(replace(picture, draw=lambda: figure)), width_of(figure), picture.alt)


def width_of(figure: "Figure") -> int:
    return round(PIXELS_PER_INCH * figure.get_figwidth())
