"""python -m benchmarks [functions] [commands] [fit] [scaling] [--only TEXT]"""

import argparse

from benchmarks import commands, fit, functions, scaling

TABLES = {"functions": functions, "scaling": scaling, "commands": commands, "fit": fit}

parser = argparse.ArgumentParser(description="Print the tables of docs/performance.md.")
parser.add_argument("tables", nargs="*", help=f"any of {', '.join(TABLES)}; by default all")
parser.add_argument("--only", default="", help="a pattern for the rows of 'functions'")
arguments = parser.parse_args()
for name in arguments.tables or TABLES:
    TABLES[name].main(*[arguments.only] * (name == "functions"))
    print()
