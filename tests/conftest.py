import os
from pathlib import Path

import pytest

from tests.support import COURSE_DATA, chromium, missing

# Tests keep out of the user's cache, but share compiled kernels between runs.
os.environ["MLCLASS_CACHE"] = str(Path(__file__).parent.parent / ".test_cache")
os.environ.pop("MLCLASS_DATA", None)


@pytest.fixture(scope="session")
def needs_octave():
    from mlclass.learner.octave_executable import find_octave

    try:
        return find_octave()
    except ValueError as error:
        missing(str(error))


@pytest.fixture(scope="session")
def octave(needs_octave):
    from tests.octave_bridge import Octave

    with Octave() as session:
        yield session


@pytest.fixture(scope="session")
def course_data():
    if not COURSE_DATA.is_dir():
        pytest.skip("the course's data files may not be redistributed; see docs/running.md")
    return COURSE_DATA


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield chromium(playwright)


@pytest.fixture(params=["bundled", "course"])
def data(request):
    return request.getfixturevalue("course_data") if request.param == "course" else None


@pytest.fixture
def unhurried(monkeypatch):
    """So that what the search for a fault finds does not depend on how busy the machine is."""
    monkeypatch.setattr("mlclass.grader.pointing.SEARCH_SECONDS", {"Python": 20, "Octave": 30})
