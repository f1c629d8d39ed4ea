from mlclass.cli import run_exercise

run_exercise("ex8")
