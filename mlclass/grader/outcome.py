"""What one call of a learner's function came to. The Python child process imports this too."""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class Outcome:
    outputs: list[Any] = field(default_factory=list)  # float arrays; None for one not written yet
    error: str = ""
    fatal: bool = False  # the process had to be replaced, so further calls would only waste time
    changed: dict[int, Any] = field(default_factory=dict)  # arguments that it altered, by position
    nothing: bool = False  # it returned None, or never set its result
