"""LaTeX as MathML that can run over several lines, which Chromium never does by itself."""

from collections.abc import Iterator
from itertools import pairwise
from xml.etree.ElementTree import Element, fromstring, tostring

from latex2mathml.converter import convert

GAP, RELATIONS, SIGNS = " ", "=≈≤≥≔→", "+−"  # the gap is \qquad, between two formulas
# Where a line may break, from the best place to the worst, each with its depth in brackets
JOINTS = (GAP, 0), (RELATIONS, 0), (SIGNS, 0), ("+", 1)
NAMESPACE = ' xmlns="http://www.w3.org/1998/Math/MathML"'  # HTML needs none
# What the converter makes → what reads better
POLISH = {
    "<mi>ln</mi>": '<mo lspace=".17em" rspace=".17em">ln</mo>',
    "<mi>:</mi><mo>&#x0003D;</mo>": "<mo>≔</mo>",
    "<mrow><mo>&#x0002C;</mo></mrow>": "<mtext>,</mtext>",  # in 10{,}285
    "<mi>&#x00398;</mi>": '<mi mathvariant="normal">Θ</mi>',
    "<mi>&#x00394;</mi>": '<mi mathvariant="normal">Δ</mi>',
    "<mo>&#x02299;</mo>": '<mo largeop="false">⊙</mo>',
    "<msup><mi>g</mi><mi>&#x02032;</mi></msup>": "<mi>g</mi><mi>′</mi>",  # it is raised already
    # A matrix's brackets grow to the height of whatever shares their row.
    "<mo>&#x0005B;</mo><mtable>": "<mrow><mo>[</mo><mtable>",
    "</mtable><mo>&#x0005D;</mo>": "</mtable><mo>]</mo></mrow>",
}


def typeset(latex: str, display: bool) -> str:
    """Each piece is a formula of its own. Nested spans make the outer joints break first."""
    mathml = convert(latex, display="block" if display else "inline").replace(NAMESPACE, "")
    for made, better in POLISH.items():
        mathml = mathml.replace(made, better)
    (row,) = fromstring(mathml)
    _mark_signs(row)
    return _wrapping(list(row), display)


def _wrapping(elements: list[Element], display: bool, level: int = 0) -> str:
    if level == len(JOINTS):
        inside = "".join(tostring(element, "unicode") for element in elements)
        # Without the mrow, Firefox would also break the line at places of its own.
        return f'<math displaystyle="{str(display).lower()}"><mrow>{inside}</mrow></math>'
    parts = [_wrapping(part, display, level + 1) for part in _cut(elements, *JOINTS[level])]
    if len(parts) == 1:
        return parts[0]
    # Each part has a box of its own, or Firefox misjudges its width and wraps it needlessly.
    boxes = "".join(f"<span>{part}</span>" for part in parts)
    return f'<span class="joints">{boxes}</span>'


def _cut(elements: list[Element], joints: str, deepest: int) -> Iterator[list[Element]]:
    """At each of these symbols that lies within at most this many brackets."""
    piece: list[Element] = []
    depth = 0
    for element in elements:
        symbol = _symbol(element)
        is_joint = symbol in joints and depth <= deepest and element.get("form") != "prefix"
        if is_joint and len(piece) > 1:  # a lone symbol, as in "J =", gets no line to itself
            yield piece
            piece = []
        piece.append(element)
        depth += (symbol in "([") - (symbol in ")]")
    yield piece


def _mark_signs(row: Element) -> None:
    """Say which minus signs stand between two terms, as a cut would change a browser's guess."""
    for before, element in pairwise(row):
        if _symbol(element) in RELATIONS + SIGNS:
            follows_an_operator = _symbol(before) in RELATIONS + SIGNS + GAP + "([,·"
            element.set("form", "prefix" if follows_an_operator else "infix")


def _symbol(element: Element) -> str:
    if element.tag == "mspace" and element.get("width") == "2em":
        return GAP
    return element.text if element.tag == "mo" and element.text else "term"
