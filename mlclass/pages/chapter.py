"""A chapter, as its README.md lays it out.

## A part's title       a section; it may also stand alone, with no part
<!-- results -->        where the part's figures and numbers go
What they show.         with no empty line above: shown only beside the usual result
### Now write `name`    about one function; its solution follows at the end of this text

<!-- page only -->      paragraphs that the workbook leaves out, up to <!-- end -->
<!-- workbook only      paragraphs or sections that only the workbook has, up to -->
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

MAP = "<!-- The rest of this opening"  # what follows is about the folder, and not for the page
RESULTS = r"^<!-- results -->$(?P<caption>(?:\n.+)*)"
FUNCTION = r"^### (?P<heading>.*`(?P<name>\w+)`.*)$"

PAGE_ONLY = re.compile(r"<!-- page only -->\n(.*?)<!-- end -->\n", re.DOTALL)
WORKBOOK_ONLY = re.compile(r"<!-- workbook only\n(.*?)-->\n", re.DOTALL)


@dataclass(frozen=True)
class Prose:
    text: str


@dataclass(frozen=True)
class Results:
    caption: str


@dataclass(frozen=True)
class FunctionText:
    name: str  # in Octave
    heading: str
    text: str  # its first paragraph has no LaTeX, as `explain` prints it

    @property
    def summary(self) -> str:
        return " ".join(self.text.partition("\n\n")[0].split())


Piece = Prose | Results | FunctionText


def text_of(path: Path, for_workbook: bool = False) -> str:
    kept, dropped = (WORKBOOK_ONLY, PAGE_ONLY) if for_workbook else (PAGE_ONLY, WORKBOOK_ONLY)
    text = kept.sub(r"\1", dropped.sub("", path.read_text(encoding="utf-8")))
    return re.sub(r"\n{3,}", "\n\n", text)


def read_chapter(path: Path, for_workbook: bool = False) -> dict[str, list[Piece]]:
    """The sections by their titles. The opening text is under ""."""
    opening, *rest = re.split(r"(?m)^## (.+)$", text_of(path, for_workbook))
    texts = {"": opening.partition("\n")[2].partition(MAP)[0]}
    texts |= zip(rest[::2], rest[1::2], strict=True)
    return {title: list(_pieces(text)) for title, text in texts.items()}


def functions_in(path: Path) -> list[FunctionText]:
    pieces = (piece for section in read_chapter(path).values() for piece in section)
    return [piece for piece in pieces if isinstance(piece, FunctionText)]


def _pieces(section: str) -> Iterator[Piece]:
    marks = list(re.finditer(f"{RESULTS}|{FUNCTION}", section, re.MULTILINE))
    ends = [*(mark.start() for mark in marks), len(section)]
    yield Prose(section[: ends[0]].strip())
    for mark, end in zip(marks, ends[1:], strict=True):
        text = section[mark.end() : end].strip()
        if mark["name"]:
            yield FunctionText(mark["name"], mark["heading"], text)
        else:
            yield Results(mark["caption"].strip())
            yield Prose(text)
