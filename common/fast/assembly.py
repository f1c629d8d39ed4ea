"""A few conveniences for writing LLVM's vector instructions by hand, for tiles.py."""

import platform
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic

_chosen = numba.config.CPU_FEATURES
FEATURES = (get_host_cpu_features() if _chosen is None else _chosen).split(",")
ARM = platform.machine().lower() in ("arm64", "aarch64")  # on a Mac, LLVM lists no features
LANES = 8 if "+avx512f" in FEATURES else 4 if "+avx" in FEATURES else 2  # numbers in a register
REGISTERS = 32 if "+avx512f" in FEATURES or ARM else 16

INDEX, SMALL, DOUBLE = ir.IntType(64), ir.IntType(32), ir.DoubleType()
ZERO = INDEX(0)


class Writer(ir.IRBuilder):
    """Appends instructions to a function."""

    def plus(self, index: Any, offset: int) -> Any:
        return self.add(index, INDEX(offset))

    def last_multiple(self, start: Any, stop: Any, step: int) -> Any:
        """Where whole steps from `start` end, without passing `stop`."""
        return self.sub(stop, self.urem(self.sub(stop, start), INDEX(step)))

    @contextmanager
    def loop(self, start: Any, stop: Any, step: int = 1) -> Iterator[Any]:
        with cgutils.for_range_slice(self, start, stop, INDEX(step)) as (index, _):
            yield index
            body = self.block
        # The tiles are unrolled already. More would only slow the compilation down.
        name = f"loop{len(self.module.metadata)}"
        node = self.module.add_metadata([name])
        node.operands = (node, self.module.add_metadata(["llvm.loop.unroll.disable"]))
        body.terminator.set_metadata("llvm.loop", node)

    def new_sum(self, lanes: int) -> Any:
        return cgutils.alloca_once_value(self, ir.VectorType(DOUBLE, lanes)(None))

    def add_product(self, total: Any, x: Any, y: Any) -> None:
        product = self.fmul(x, y, flags=["contract"])
        self.store(self.fadd(self.load(total), product, flags=["contract"]), total)

    def pick(self, x: Any, y: Any, lanes: list[int]) -> Any:
        """A vector of the given lanes of x, whose numbering goes on into y."""
        return self.shuffle_vector(x, y, ir.VectorType(SMALL, len(lanes))(lanes))

    def prefetch(self, pointer: Any) -> None:
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, SMALL, SMALL, SMALL])
        function = cgutils.get_or_insert_function(self.module, kind, "llvm.prefetch.p0")
        for_reading_soon = SMALL(0), SMALL(3), SMALL(1)
        self.call(function, [self.bitcast(pointer, cgutils.voidptr_t), *for_reading_soon])


class Operand:
    """A matrix inside generated code: its address, its shape and its strides in bytes."""

    def __init__(self, writer: Writer, data: Any, rows: Any, columns: Any, down: Any, across: Any):
        self.w = writer
        self.data = data
        self.rows = rows
        self.columns = columns
        self.down, self.across = down, across

    @property
    def T(self) -> "Operand":
        return Operand(self.w, self.data, self.columns, self.rows, self.across, self.down)

    @property
    def gapless(self) -> "Operand":
        """The same matrix, promising that the entries of a row are neighbours."""
        return Operand(self.w, self.data, self.rows, self.columns, self.down, INDEX(8))

    def at(self, i: Any, j: Any, lanes: int) -> Any:
        w = self.w
        address = w.gep(self.data, [w.add(w.mul(i, self.down), w.mul(j, self.across))])
        return w.bitcast(address, ir.VectorType(DOUBLE, lanes).as_pointer())

    def load(self, i: Any, j: Any, lanes: int) -> Any:
        return self.w.load(self.at(i, j, lanes), align=1)

    def add(self, i: Any, j: Any, value: Any) -> None:
        lanes = value.type.count
        self.w.store(self.w.fadd(self.load(i, j, lanes), value), self.at(i, j, lanes), align=1)


def routine(write: Callable[[Writer, Operand, Operand, Operand], None]) -> Any:
    """C += A @ B for compiled code, by the instructions that `write` generates.

    A 1-D array arrives as a matrix of one row.
    """
    if numba.config.DISABLE_JIT:
        return _add_plainly

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        fields = []
        for kind, value in zip(signature.args, values, strict=True):
            array = context.make_array(kind)(context, builder, value)
            fields += [builder.bitcast(array.data, cgutils.voidptr_t)]
            fields += [INDEX(1), *cgutils.unpack_tuple(builder, array.shape)][-2:]
            fields += [ZERO, *cgutils.unpack_tuple(builder, array.strides)][-2:]
        kind = ir.FunctionType(ir.VoidType(), [field.type for field in fields])
        function = cgutils.get_or_insert_function(builder.module, kind, f"tiles.{write.__name__}")
        function.linkage = "internal"
        function.attributes.add("noinline")
        w = Writer(function.append_basic_block())
        write(w, *(Operand(w, *function.args[i : i + 5]) for i in (0, 5, 10)))
        w.ret_void()
        builder.call(function, fields)

    return intrinsic(lambda typing, C, A, B: (types.void(C, A, B), generate))


def _add_plainly(C: Any, A: Any, B: Any) -> None:
    C += A @ B
