from tests.grader.conftest import unhurried  # noqa: F401
