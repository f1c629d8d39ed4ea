"""Values as mlclass_serve.m reads and writes them: a stream of float64 numbers.

A value is its kind, its rows, its columns, and then its entries column by column. This is several
times quicker than a .mat file, which counts when an optimiser makes thousands of calls.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from common.arrays import Array

# A struct's rows are its fields: a name, then a value. A list of texts goes as a cell array.
UNSET, NUMBERS, TEXT, STRUCT, CELLS = range(5)


def pack(*values: Any) -> bytes:
    return b"".join(piece.tobytes("F") for value in values for piece in _pieces(value))


def unpack(content: bytes) -> list[Any]:
    stream = np.frombuffer(content)
    values = []
    while len(stream):
        value, stream = _read(stream)
        values.append(value)
    return values


def for_savemat(value: Any) -> Any:
    """What arrives through a .mat file as it would through `pack`."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        return {name: for_savemat(field) for name, field in value.items()}
    if is_list_of_texts(value):
        return np.array(value, object).reshape(-1, 1)
    return np.reshape(value, (len(np.atleast_1d(value)), -1)) * 1.0


def is_list_of_texts(value: Any) -> bool:
    return isinstance(value, list | tuple) and bool(value) and isinstance(value[0], str)


def _pieces(value: Any) -> Iterator[Array]:
    if value is None:
        yield np.array([UNSET, 0, 0], float)
    elif isinstance(value, str):
        letters = list(value.encode())
        yield np.array([TEXT, 1, len(letters), *letters], float)
    elif isinstance(value, dict):
        yield np.array([STRUCT, len(value), 0], float)
        for name, field in value.items():
            yield from (*_pieces(name), *_pieces(field))
    elif is_list_of_texts(value):
        yield np.array([CELLS, len(value), 0], float)
        for text in value:
            yield from _pieces(text)
    else:
        array = np.asarray(value, dtype=float)
        if array.ndim < 2:  # as a row, a vector would make X*theta - y an m×m matrix
            array = array.reshape(-1, 1)
        elif array.ndim > 2:  # as Octave's A(:, :)
            array = array.reshape(len(array), -1, order="F")
        yield from (np.array([NUMBERS, *array.shape], float), array)


def _read(stream: Array) -> tuple[Any, Array]:
    kind, rows, columns = map(int, stream[:3])
    entries, rest = np.split(stream[3:], [rows * columns])
    if kind == STRUCT:
        fields = {}
        for _ in range(rows):
            name, rest = _read(rest)
            fields[name], rest = _read(rest)
        return fields, rest
    if kind == TEXT:
        return entries.astype(np.uint8).tobytes().decode(errors="replace"), rest
    return (entries.reshape(rows, columns, order="F").copy() if kind == NUMBERS else None), rest
