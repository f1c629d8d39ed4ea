"""Fill the templates. Jinja escapes everything but our own typeset notes and highlighted code."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter

from mlclass.exercises import EXERCISES, lesson
from mlclass.pages.drawing import SIGNATURE
from mlclass.pages.listings import Listing, listings
from mlclass.pages.notes import read_notes, to_html
from mlclass.results import LessonResult, cell_text, value_table

HERE = Path(__file__).parent
_formatter = HtmlFormatter(style="xcode", nobackground=True)


def page(
    result: LessonResult, notes: Path, sizes: dict[str, tuple[int, ...]], ready: list[str]
) -> str:
    template = _templates.get_template("page.html")
    return template.render(result=result, notes=read_notes(notes), sizes=sizes, ready=ready)


def index(ready: list[str]) -> str:
    lessons, notes = [lesson(name) for name in EXERCISES], read_notes(HERE / "introduction.md")
    return _templates.get_template("index.html").render(lessons=lessons, notes=notes, ready=ready)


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
_templates.globals.update(listings=listings, value_table=value_table, signature=SIGNATURE)
_templates.globals["code_colours"] = Markup(_formatter.get_style_defs(".highlight"))
