"""Put blocks under the cell that is running."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from IPython.display import Image, display

from common.lesson import Picture
from mlclass.display.blocks import Block, Shown
from mlclass.pages.drawing import draw

PIXELS_PER_INCH = 100  # on the screen. Pictures are drawn finer, to stay sharp.


@dataclass(frozen=True, repr=False)
class Blocks(Shown):
    content: Sequence[Block]

    def blocks(self) -> Iterator[Block]:
        return iter(self.content)


def show(*blocks: Block) -> None:
    display(Blocks(blocks))


def show_picture(picture: Picture) -> None:
    """As an image of its own, which GitHub shows too."""
    png, width = as_png(picture)
    display(Image(png, width=width, alt=picture.alt))


def as_png(picture: Picture) -> tuple[bytes, int]:
    """With the width to show it at."""
    figure = picture.draw()
    width = round(PIXELS_PER_INCH * figure.get_figwidth())
    return draw(Picture(picture.name, picture.alt, lambda: figure)), width
