"""Fill the templates. Jinja escapes everything but our own chapters and highlighted code."""

import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import unescape
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from mlclass.display.blocks import cell_text
from mlclass.exercises import EXERCISES, catalogue, lesson
from mlclass.lessons.results import LessonResult, PartResult
from mlclass.pages import listings, markup, numbers
from mlclass.pages.chapter import Piece, Results, read_chapter
from mlclass.pages.drawing import SIGNATURE

HERE = Path(__file__).parent
FONT_FILE = "mlclass-maths.css"
TOP_BAR = re.compile(r'(?<=<body>\n)(<nav class="top".*?</nav>\n)?', re.DOTALL)
NEXT_LINK = re.compile(r'<nav class="next" data-next="(\w+)".*?</nav>', re.DOTALL)


class Section(NamedTuple):
    anchor: str
    title: str
    pieces: Sequence[Piece]
    part: PartResult | None


def page(result: LessonResult, name: str, sizes: dict[str, tuple[int, ...]]) -> str:
    """`name` is that of the page's file and of its folder of figures."""
    chapter = read_chapter(result.chapter)
    opening = chapter.pop("")
    return _templates.get_template("page.html").render(
        result=result,
        name=name,
        sizes=sizes,
        opening=opening if result.variation.is_whole else [],
        sections=list(_sections(chapter, result)),
        following=_following(result),
    )


def index(titles: dict[str, str]) -> str:
    """`titles` holds each page in the folder, by its name."""
    tables = _tables(titles)
    return _templates.get_template("index.html").render(
        lessons=[lesson(name) for name in EXERCISES],
        introduction=read_chapter(HERE / "introduction.md"),
        titles=titles,
        tables=tables,
        others=[name for name in titles if name not in (*EXERCISES, *tables)],
    )


def kernel_page(exercise: str, back: str) -> str:
    source = listings.tuned_kernel(exercise)
    return _templates.get_template("kernel.html").render(source=source, back=back)


def font() -> str:
    """A style sheet that holds the maths font and its licence. All pages share it."""
    return _templates.get_template("font.css").render(
        font=b64encode((HERE / "fonts" / "STIXTwoMath.woff2").read_bytes()).decode(),
        licence=(HERE / "fonts" / "OFL.txt").read_text(encoding="utf-8"),
    )


def title_of(page: str) -> str:
    found = re.search("<title>(.*) · mlclass</title>", page)
    return unescape(found[1]) if found else ""


def with_links(page: str, name: str, titles: dict[str, str]) -> str:
    """The top bar and the link at the end, for the pages that the folder now holds."""
    names = list(titles)

    def next_link(old: re.Match[str]) -> str:
        template = _templates.get_template("next.html")
        return template.render(lesson=lesson(old[1]), current=name, names=names)

    bar = _templates.get_template("top.html").render(
        current=name, names=names, tables=_tables(titles)
    )
    return NEXT_LINK.sub(next_link, TOP_BAR.sub(lambda _: bar + "\n", page, count=1))


def _tables(titles: dict[str, str]) -> dict[str, str]:
    """The pages that `fit` wrote."""
    return {name: title for name, title in titles.items() if name.partition("-")[0] == "fit"}


def _sections(chapter: dict[str, list[Piece]], result: LessonResult) -> Iterator[Section]:
    """Those that this run shows."""
    parts = {part.title: part for part in result.parts}
    for title, pieces in chapter.items():
        results = [piece for piece in pieces if isinstance(piece, Results)]
        if part := parts.get(title):
            # A learner who runs their own code has read the text already.
            yield Section(part.name, title, results if result.variation.mine else pieces, part)
        elif result.variation.is_whole and not results:
            yield Section("-".join(re.findall(r"\w+", title.lower())), title, pieces, None)


def _following(result: LessonResult) -> str:
    """The exercise whose chapter the page ends by linking to, or ""."""
    if result.name not in EXERCISES:
        return ""
    if not result.variation.is_whole:
        return result.name
    return dict(pairwise(EXERCISES)).get(result.name, "")


_templates = Environment(
    loader=FileSystemLoader(HERE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters.update(
    markdown=markup.to_html,
    inline_markdown=markup.to_inline_html,
    code=markup.code_block,
    cell=cell_text,
    unbroken=numbers.unbroken,
    in_short=numbers.in_short,
    kind=lambda block: type(block).__name__,
)
_templates.globals.update(
    exercises=EXERCISES,
    catalogue=catalogue,
    solutions=listings.solutions,
    our_octave=listings.OUR_OCTAVE,
    signature=SIGNATURE,
    font_file=FONT_FILE,
    light_code=markup.code_colours(markup.LIGHT),
    dark_code=markup.code_colours(markup.DARK),
)
