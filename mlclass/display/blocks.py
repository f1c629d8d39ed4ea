"""What a result is made of when it is shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    from common.lesson import Picture, Table


@dataclass(frozen=True)
class Line:
    text: str
    style: str = ""  # in Rich's words, such as "bold red"
    indent: int = 0


@dataclass(frozen=True)
class Listing:
    title: str
    lexer: Any  # one of Pygments'
    file: str
    code: str


@dataclass(frozen=True)
class SideBySide:
    listings: Sequence[Listing]


Block: TypeAlias = "Line | SideBySide | Table | Picture"


class Shown:
    """A result. It is text at a prompt or in print(), and HTML in a notebook."""

    def blocks(self) -> Iterator[Block]:
        raise NotImplementedError

    def __repr__(self) -> str:
        from mlclass.display.text import as_text

        return as_text(self.blocks())

    def _repr_html_(self) -> str:
        from mlclass.display.notebook import as_html

        return as_html(self.blocks())


def cell_text(cell: str | float) -> str:
    """A number as every table shows it. Text stays as it is."""
    return cell if isinstance(cell, str) else f"{cell:z.8g}"  # z shows −0 as 0
