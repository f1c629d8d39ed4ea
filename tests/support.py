"""What several test files share."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
COURSE_DATA = Path(os.environ.get("MLCLASS_COURSE_DATA", ROOT.parent / "shared" / "course-data"))


def missing(reason):
    """Skip a test whose program is not installed. CI installs them all, so there it fails."""
    if os.environ.get("MLCLASS_REQUIRE_LIVE"):
        pytest.fail(reason)
    pytest.skip(reason)


def run_part(exercise, part, data=None, **settings):
    """The values of one part of a lesson, by their names."""
    from mlclass.runner import run_lesson

    result = run_lesson(exercise, part=part, data=data, settings=settings)
    return {checked.item.name: checked.value for checked in result.checked}
