"""The bugs in a hunt, and what a learner is told of them."""

from typing import Literal

from judge.model import Model

BugState = Literal["mended", "remains", "unknown"]


class BugChange(Model):
    """Lines as a bug left them, and as they should be."""

    function: str
    """Empty outside any function."""
    before: list[str]
    after: list[str]


class Bug(Model):
    name: str
    says: str
    changes: list[BugChange]


class Planted(Model):
    """The bugs in a problem's starter."""

    bugs: list[Bug]
    versions: list[str]
    """The code with each subset of them. Bit `i` of a position says whether bug `i` is in it."""


class HuntReport(Model):
    """How a hunt stands, by what the code does on public inputs."""

    states: list[BugState]
    """Of bug 1, bug 2 and so on."""
    remaining: int | None
    """None if that can't be told, since the code acts as no mix of the planted bugs does."""
    has_other_bug: bool
    message: str
    bugs: list[Bug] = []
    """Each one explained, once a Submit is accepted."""

    @property
    def details(self) -> str:
        """Which bugs are mended, while some are and some aren't. The hints use these numbers."""
        mended = [f"bug {n}" for n, state in enumerate(self.states, 1) if state == "mended"]
        return f"Mended: {', '.join(mended)}." if 0 < len(mended) < len(self.states) else ""

    def heading_of(self, bug: Bug) -> str:
        subject = f"Bug {self.bugs.index(bug) + 1}" if len(self.bugs) > 1 else "The bug"
        return f"{subject}: {bug.name}"
