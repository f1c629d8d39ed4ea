import sys
from pathlib import Path

# A learner's own ex1/ or common.py in the working folder must not stand in for ours.
if sys.path[0] == str(Path.cwd()) != str(Path(__file__).parent.parent):
    del sys.path[0]

from mlclass.cli import main

main(prog_name="mlclass")
