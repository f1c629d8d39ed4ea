"""python -m benchmarks [TABLE…] [--only PATTERN] [--avx2]"""

import argparse
import os
from importlib import import_module

TABLES = ["functions", "methods", "scaling", "commands", "fit", "accuracy", "slips", "live"]

parser = argparse.ArgumentParser(description="Print the tables of docs/performance.md.")
parser.add_argument("tables", nargs="*", help=f"any of {', '.join(TABLES)}; by default all")
parser.add_argument("--only", default="", help="a pattern for the rows of the first two")
parser.add_argument(
    "--avx2", action="store_true", help="hold every contender of the first two to AVX2"
)
arguments = parser.parse_args()
if unknown := [name for name in arguments.tables if name not in TABLES]:
    parser.error(f"there is no table {unknown[0]!r}")
if arguments.avx2:
    os.environ.update(
        NUMBA_CPU_NAME="haswell",
        NUMBA_CPU_FEATURES="+avx,+avx2,+fma",
        OPENBLAS_CORETYPE="Haswell",
        NPY_DISABLE_CPU_FEATURES="X86_V4 AVX512_ICL AVX512_SPR",
        XLA_FLAGS="--xla_cpu_max_isa=AVX2",
    )
for name in arguments.tables or TABLES:
    table = import_module(f"benchmarks.{name}")
    if name in TABLES[:2]:
        table.main(arguments.only)
    else:
        table.main()
    print()
