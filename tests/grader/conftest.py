import pytest

from mlclass.grader import pointing


@pytest.fixture
def unhurried(monkeypatch):
    """So that what the search finds does not depend on how busy the machine is."""
    monkeypatch.setattr(pointing, "SEARCH_SECONDS", {"Python": 20, "Octave": 30})
