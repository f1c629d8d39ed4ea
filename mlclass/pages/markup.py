"""A chapter's Markdown, and source code, as HTML. All of it is our own text, never a user's."""

import re
from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup, escape
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name

from mlclass.pages.formulas import typeset

LIGHT, DARK = "xcode", "github-dark"  # Pygments' styles


def to_html(text: str) -> Markup:
    html = _markdown.render(text)
    # A full stop or a comma moves into the formula's span, which keeps the two on one line.
    return Markup(re.sub(r"(</math>(?:</span>)*)(</span>)([.,:;)])", r"\1\3\2", html))


def to_inline_html(text: str) -> Markup:
    return Markup(_markdown.renderInline(text))


def code_block(code: str, lexer: Lexer | str) -> Markup:
    """The page's script gives each a copy button."""
    if isinstance(lexer, str):
        lexer = get_lexer_by_name(lexer)
    coloured = highlight(code, lexer, HtmlFormatter(nowrap=True))
    return Markup(f'<div class="code"><pre tabindex="0">{coloured}</pre></div>')


def code_colours(style: str) -> Markup:
    rules = HtmlFormatter(style=style).get_token_style_defs(".code")
    return Markup("\n".join(rules))


def _fence(renderer: Any, tokens: Any, i: int, *_: Any) -> str:
    return str(code_block(tokens[i].content, tokens[i].info or "text"))


def _inline_code(renderer: Any, tokens: Any, i: int, *_: Any) -> str:
    """Word by word, so that a line never breaks within the likes of --open."""
    words = (f"<span>{escape(word)}</span>" for word in tokens[i].content.split(" "))
    return f"<code>{' '.join(words)}</code>"


def _formula(latex: str, options: dict[str, Any]) -> str:
    return typeset(latex, options["display_mode"])


_markdown = MarkdownIt().enable("table").use(dollarmath_plugin, renderer=_formula)
_markdown.add_render_rule("fence", _fence)
_markdown.add_render_rule("code_inline", _inline_code)
