"""What a run produced, ready for the terminal, a notebook, the pages or JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from common.data import Dataset
from common.lesson import Note, Picture, Slider, Table
from mlclass.display.blocks import Block, Line, Shown
from mlclass.lessons.comparison import OURS, UNWRITTEN, YOURS, Checked, Comparison


@dataclass(frozen=True)
class PartResult:
    name: str
    title: str
    items: list[Checked | Table | Note | Picture | Slider]
    lecture: bool = False
    failed: bool = False  # a learner's function stopped it
    departures: Sequence[str] = ()  # from the chapter's settings, data and code

    @property
    def checked(self) -> list[Checked]:
        return [item for item in self.items if isinstance(item, Checked)]

    @property
    def comparison(self) -> Comparison:
        return Comparison(self.checked)

    @property
    def is_as_described(self) -> bool:
        """Whether the chapter's words about this part's usual result hold for this one."""
        return not (self.failed or self.departures or self.comparison.needs_a_look)

    @property
    def blocks(self) -> list[Table | Note | Picture | Slider]:
        """For a terminal: the values as one table, the lines that explain it, then the rest."""
        others = [item for item in self.items if not isinstance(item, Checked)]
        others = [item for item in others if not (isinstance(item, Table) and item.page_only)]
        return [*self.comparison.blocks, *others]


@dataclass(frozen=True)
class Variation:
    """How a run differs from the whole exercise as it is set."""

    part: str | None = None
    settings: dict[str, Any] = field(default_factory=dict)
    mine: bool = False

    @property
    def is_whole(self) -> bool:
        """Whether every part ran."""
        return not (self.part or self.mine)

    @property
    def words(self) -> list[str]:
        settings = [f"{name}={value:.12g}" for name, value in sorted(self.settings.items())]
        return [*filter(None, [self.part]), *settings, *(["mine"] if self.mine else [])]

    @property
    def description(self) -> str:
        said = [f"only the part {self.part}"] if self.part else []
        if self.settings:
            said.append(f"the settings {', '.join(w for w in self.words if '=' in w)}")
        if self.mine:
            said.append("your own functions")
        return f"This is a run with {' and '.join(said)}." if said else ""


@dataclass(frozen=True, repr=False)
class LessonResult(Shown):
    name: str
    title: str
    parts: list[PartResult]
    chapter: Path  # the text of its page
    datasets: list[Dataset] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # about the whole run
    octave_version: str = ""
    variation: Variation = field(default_factory=Variation)
    page: str = ""  # the name of its page, where `name` would not tell it from others

    @property
    def checked(self) -> list[Checked]:
        return [checked for part in self.parts for checked in part.checked]

    @property
    def passed(self) -> bool:
        """Whether no check failed."""
        stopped = any(part.failed for part in self.parts)
        return not stopped and all(checked.agrees is not False for checked in self.checked)

    @property
    def rows(self) -> list[dict[str, Any]]:
        """As `run --json` prints them."""
        return [self._row(part, checked) for part in self.parts for checked in part.checked]

    @property
    def summary(self) -> str:
        return self._summary_of_mine() if self.variation.mine else self._summary_of_ours()

    def save(self, folder: str | Path = "mlclass-output") -> Path:
        """Write the page and its figures, and return the page's path."""
        from mlclass.pages.site import Site

        with Site(Path(folder), workers=0) as site:
            site.add(self)
            return site.finish()

    def blocks(self) -> Iterator[Block]:
        yield from self.details()
        if self.datasets or self.checked:
            yield Line(self.summary, "bold")

    def details(self, pictures: bool = True) -> Iterator[Block]:
        yield Line(f"{self.name}: {self.title}", "bold underline")
        for line in [dataset.description for dataset in self.datasets] + self.notes:
            yield Line(line, "dim")
        for part in self.parts:
            blocks = [each for each in part.blocks if pictures or isinstance(each, Table | Note)]
            if blocks:
                origin = ", from the lectures" if part.lecture else ""
                yield Line(f"\n{part.title} [{part.name}{origin}]", "bold")
            for block in blocks:
                if isinstance(block, Note):
                    yield Line(block.text, "italic")
                elif isinstance(block, Slider):
                    yield list(block.steps.values())[block.start]
                else:
                    yield block
        yield Line("")

    def _row(self, part: PartResult, checked: Checked) -> dict[str, Any]:
        row = {
            "exercise": self.name,
            "part": part.name,
            "name": checked.name,
            "value": checked.value.tolist() if checked.value.size else None,
            "octave": None if checked.octave is None else checked.octave.tolist(),
            "handout": None if checked.handout is None else checked.handout.tolist(),
            "agrees": checked.agrees,
        }
        return row | {"whose": checked.whose} if self.variation.mine else row

    def _summary_of_ours(self) -> str:
        compared = [each.agrees for each in self.checked if each.octave is not None]
        others = [each.agrees for each in self.checked if each.octave is None]
        text = f"{compared.count(True)} of {len(compared)} results agree"
        text += f" with Octave {self.octave_version}."
        if not compared:
            text = "Nothing was compared with Octave."
        counts = {
            "In their expected range": others.count(True),
            "Not as expected": others.count(False),
            "Not checked": others.count(None),
        }
        return text + _counted(counts)

    def _summary_of_mine(self) -> str:
        whose = [each.whose for each in self.checked]
        yours = [each.agrees for each in self.checked if each.whose == YOURS]
        text = f"{yours.count(True)} of your {len(yours)} results agree with the expected values."
        if not self.checked:
            text = "Nothing here has an expected value to be compared with."
        elif not yours:
            text = "None of these results comes from a function of yours."
        counts = {
            "Parts that your code stopped": sum(part.failed for part in self.parts),
            "Waiting for an output that is not written": whose.count(UNWRITTEN),
            "Ours, and not counted": whose.count(OURS),
        }
        return text + _counted(counts)


def _counted(counts: dict[str, int]) -> str:
    return "".join(f" {what}: {count}." for what, count in counts.items() if count)
