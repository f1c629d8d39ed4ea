"""Spell out the course's symbols on a console that cannot print them."""

import codecs
import io
import sys
import unicodedata

SPELLINGS = {
    # The marks of a verdict stay one character wide, so that the columns after them line up.
    "✓": "+",
    "✗": "x",
    "·": "*",
    "−": "-",
    "×": "x",
    "′": "'",
    "’": "'",
    "ᵀ": "'",
    "≥": ">=",
    "≤": "<=",
    "‖": "||",
    "√": "sqrt",
    "⊙": ".*",
    "∂": "d",
    "²": "^2",
    "³": "^3",
    "←": "<-",
    "±": "+-",
    "½": "1/2",
    "Σ": "sum ",
    "λ": "lambda",  # Unicode calls it lamda
    "Λ": "Lambda",
}


def spell(character: str) -> str:
    if character in SPELLINGS:
        return SPELLINGS[character]
    pieces = unicodedata.normalize("NFKD", character)  # a letter, and then its accents
    name = unicodedata.name(pieces[0], "")
    if name.startswith("GREEK"):
        letter = name.split()[-1]
        return letter.title() if character.isupper() else letter.lower()
    return pieces.encode("ascii", "ignore").decode() or "?"


def printable(text: str) -> str:
    """Text as it will appear, so that a table can measure it. Control codes become visible."""
    text = "".join(
        c if c >= "\xa0" or c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text
    )
    encoding = sys.stdout.encoding or "utf-8"
    return text.encode(encoding, "mlclass").decode(encoding)


def spell_out_symbols() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="mlclass")


def _respell(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(spell, error.object[error.start : error.end])), error.end


codecs.register_error("mlclass", _respell)
