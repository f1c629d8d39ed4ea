"""The innermost loops of the matrix products. products.py says what they compute.

A tile is a small piece of the result that stays in the CPU's registers while its whole sum is
added up. A CPU needs about eight independent sums to keep busy, and any more save it loads.
"""

from functools import reduce
from typing import Any

from common.fast.assembly import INDEX, LANES, REGISTERS, ZERO, Operand, Writer, routine

NARROW = [width for width in (8, 4, 2, 1) if width <= LANES]


@routine
def matrix_times_matrix(w: Writer, C: Operand, A: Operand, B: Operand) -> None:
    shapes = [(REGISTERS // 4, 3 * LANES), (6, 2 * LANES), *((8, width) for width in NARROW)]
    _cover(w, C.gapless, A, B.gapless, shapes)


@routine
def columns_times_vector(w: Writer, out: Operand, A: Operand, v: Operand) -> None:
    """For an A whose columns have no gaps: outᵀ += vᵀAᵀ."""
    shapes = [(1, width) for width in (8 * LANES, 4 * LANES, 2 * LANES, *NARROW)]
    _cover(w, out.gapless, v.gapless, A.T.gapless, shapes, prefetch=True)


@routine
def rows_times_vector(w: Writer, out: Operand, A: Operand, v: Operand) -> None:
    """For an A whose rows have no gaps."""
    out, A, v = out.gapless, A.gapless, v.gapless
    with w.if_else(w.icmp_signed("<", A.columns, w.plus(ZERO, LANES))) as (narrow, wide):
        with narrow:
            _cover(w, out.T, A, v.T, [(8, 1)])
        with wide:
            whole = w.last_multiple(ZERO, A.rows, 8)
            with w.loop(ZERO, whole, 8) as i:
                _dot_tile(w, out, A, v, i, 8)
            with w.loop(whole, A.rows) as i:
                _dot_tile(w, out, A, v, i, 1)


def _cover(
    w: Writer,
    C: Operand,
    A: Operand,
    B: Operand,
    shapes: list[tuple[int, int]],
    prefetch: bool = False,
) -> None:
    """C += A @ B, by tiles of the first (height, width) and then narrower ones for the rest."""
    left = ZERO
    for height, width in shapes:
        right = w.last_multiple(left, C.columns, width)
        whole = w.last_multiple(ZERO, C.rows, height)
        with w.loop(left, right, width) as j:
            with w.loop(ZERO, whole, height) as i:
                _product_tile(w, C, A, B, (i, j), (height, width), prefetch)
            if height > 1:
                with w.loop(whole, C.rows) as i:
                    _product_tile(w, C, A, B, (i, j), (1, width), prefetch)
        left = right


def _product_tile(
    w: Writer,
    C: Operand,
    A: Operand,
    B: Operand,
    corner: tuple[Any, Any],
    shape: tuple[int, int],
    prefetch: bool,
) -> None:
    i, j = corner
    height, width = shape
    lanes = min(width, LANES)
    rows = [w.plus(i, r) for r in range(height)]
    columns = [w.plus(j, c) for c in range(0, width, lanes)]
    # A small tile keeps several sets of sums, and gives them the terms in turn.
    depth = max(1, 4 // (height * len(columns)))
    sums = [[[w.new_sum(lanes) for _ in columns] for _ in rows] for _ in range(depth)]
    # B is a block of X. Ask early for the next block, or for later rows if those lie far apart.
    ahead = w.select(w.icmp_signed(">", B.down, INDEX(2048)), INDEX(8), B.rows)

    def add_term(k: Any, totals: list[list[Any]]) -> None:
        right = [B.load(k, column, lanes) for column in columns]
        if prefetch:
            for column in columns[:: 8 // LANES]:
                w.prefetch(B.at(w.add(k, ahead), column, lanes))
        for row, row_totals in zip(rows, totals, strict=True):
            number = A.load(row, k, 1)
            for total, vector in zip(row_totals, right, strict=True):
                w.add_product(total, w.pick(number, number, [0] * lanes), vector)

    whole = w.last_multiple(ZERO, A.columns, depth)
    with w.loop(ZERO, whole, depth) as k:
        for d in range(depth):
            add_term(w.plus(k, d), sums[d])
    if depth > 1:
        with w.loop(whole, A.columns) as k:
            add_term(k, sums[0])
    for r, row in enumerate(rows):
        for c, column in enumerate(columns):
            C.add(row, column, reduce(w.fadd, [w.load(totals[r][c]) for totals in sums]))


def _dot_tile(w: Writer, out: Operand, A: Operand, v: Operand, i: Any, height: int) -> None:
    sums = [w.new_sum(LANES) for _ in range(height)]

    def add_terms(k: Any, right: Any) -> None:
        for r, total in enumerate(sums):
            w.add_product(total, A.load(w.plus(i, r), k, LANES), right)

    last = w.plus(A.columns, -LANES)
    done = w.last_multiple(ZERO, w.plus(A.columns, -1), LANES)
    with w.loop(ZERO, done, LANES) as k:
        add_terms(k, v.load(ZERO, k, LANES))
    # The last register overlaps the one before, so the lanes that were counted become zeros.
    right = v.load(ZERO, last, LANES)
    for lane in range(LANES - 1):
        counted = w.icmp_signed("<", w.plus(last, lane), done)
        zeroed = w.insert_element(right, right.type.element(0), w.plus(ZERO, lane))
        right = w.select(counted, zeroed, right)
    add_terms(last, right)

    # Add neighbouring lanes, two registers at a time, until each row has one lane left.
    even, odd = range(0, 2 * LANES, 2), range(1, 2 * LANES, 2)
    registers = [w.load(total) for total in sums]
    for _ in range(LANES.bit_length() - 1):
        pairs = zip(registers[::2], registers[1::2] or registers, strict=True)
        registers = [w.fadd(w.pick(x, y, [*even]), w.pick(x, y, [*odd])) for x, y in pairs]
    for r, total in enumerate(registers):
        out.add(ZERO, w.plus(i, r * LANES), w.pick(total, total, [*range(min(height, LANES))]))
