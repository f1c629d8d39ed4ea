"""What several test files share."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
COURSE_DATA = Path(os.environ.get("MLCLASS_COURSE_DATA", ROOT.parent / "shared" / "course-data"))
REAL_TABLES = Path(os.environ.get("MLCLASS_REAL_TABLES", ROOT.parent / "shared" / "real-tables"))


def missing(reason):
    """Skip a test whose program is not installed. CI installs them all, so there it fails."""
    if os.environ.get("MLCLASS_REQUIRE_LIVE"):
        pytest.fail(reason)
    pytest.skip(reason)


def chromium(playwright):
    program = shutil.which("chromium") or missing("Chromium is not installed")
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    return playwright.chromium.launch(executable_path=program, args=quiet)


def run_part(exercise, part, data=None, **settings):
    """The values of one part of a lesson, by their names."""
    from mlclass.lessons.runner import run_lesson

    result = run_lesson(exercise, part=part, data=data, settings=settings)
    return {checked.name.split(" (should")[0]: checked.value for checked in result.checked}


def mlclass(*arguments):
    """Run a command in this process, as a user would type it."""
    from click.testing import CliRunner

    from mlclass.cli import main

    return CliRunner().invoke(main, [*map(str, arguments)], catch_exceptions=False)


def python(code, *, cwd=ROOT, **variables):
    """Run code in a fresh process, with these environment variables, and return what it prints."""
    variables = {"PYTHONIOENCODING": "utf-8"} | variables  # Windows would use its code page
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout
