"""Fill the templates. Jinja escapes everything but our own typeset notes and highlighted code."""

import re
from html import unescape
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter

from mlclass.display.blocks import Listing, cell_text
from mlclass.exercises import EXERCISES, lesson
from mlclass.lessons.results import LessonResult
from mlclass.pages.drawing import SIGNATURE
from mlclass.pages.listings import listings
from mlclass.pages.notes import read_notes, to_html

HERE = Path(__file__).parent
TOP_BAR = re.compile(r'(?<=<body>\n)(<nav class="top".*?</nav>\n)?', re.DOTALL)
_formatter = HtmlFormatter(style="xcode", nobackground=True)


def page(result: LessonResult, name: str, sizes: dict[str, tuple[int, ...]]) -> str:
    """`name` is that of the page's file and of its folder of figures."""
    template = _templates.get_template("page.html")
    return template.render(result=result, name=name, notes=read_notes(result.chapter), sizes=sizes)


def index(titles: dict[str, str]) -> str:
    """`titles` holds each page in the folder, by its name."""
    return _templates.get_template("index.html").render(
        lessons=[lesson(name) for name in EXERCISES],
        notes=read_notes(HERE / "introduction.md"),
        titles=titles,
        others=[name for name in titles if name not in EXERCISES],
    )


def title_of(page: str) -> str:
    found = re.search("<title>(.*) · mlclass</title>", page)
    return unescape(found[1]) if found else ""


def with_top_bar(page: str, name: str, names: list[str]) -> str:
    bar = _templates.get_template("top.html").render(current=name, names=names)
    return TOP_BAR.sub(lambda _: bar + "\n", page, count=1)


def _highlighted(listing: Listing) -> Markup:
    return Markup(highlight(listing.code, listing.lexer, _formatter))


_templates = Environment(
    loader=FileSystemLoader(HERE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters.update(markdown=to_html, highlighted=_highlighted, cell=cell_text)
_templates.filters["kind"] = lambda block: type(block).__name__
_templates.globals.update(listings=listings, signature=SIGNATURE)
_templates.globals["code_colours"] = Markup(_formatter.get_style_defs(".highlight"))
