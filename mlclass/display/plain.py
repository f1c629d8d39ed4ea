"""Spell out the course's symbols on a console that cannot print them."""

import codecs
import io
import sys
import unicodedata

SPELLINGS = {
    **{"−": "-", "×": "x", "·": "*", "′": "'", "’": "'", "≥": ">=", "≤": "<=", "‖": "||"},
    **{"✓": "ok", "✗": "NO", "√": "sqrt", "⊙": ".*", "∂": "d"},
    **{
        "ᵀ": "'",
        "²": "^2",
        "³": "^3",
        "←": "<-",
        "±": "+-",
        "Σ": "sum ",
        "½": "1/2",
        "λ": "lambda",
    },
}


def spell(character: str) -> str:
    name = unicodedata.name(character, "")
    if character not in SPELLINGS and name.startswith("GREEK"):
        return name.split()[-1].title() if character.isupper() else name.split()[-1].lower()
    plain = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return SPELLINGS.get(character, plain or "?")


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
