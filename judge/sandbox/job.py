"""What goes into a child, and what comes back."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from judge.model import Model


class Step(NamedTuple):
    """Call a function of the program, and keep what it returns under a name."""

    name: str
    call: str
    args: list[Any]


FailureKind = Literal[
    "syntax", "rule", "interface", "exception", "crash", "time", "memory", "output"
]
_Count = Annotated[int, Field(ge=1, lt=2**31)]


class Failure(Model):
    kind: FailureKind
    message: str = Field(max_length=1000)
    frames: list[tuple[_Count, str, _Count]] = Field(default=[], max_length=20)
    """The learner's line, its function, and how often it repeats; outermost first."""
    error: str = ""
    """The exception's class."""

    @property
    def ends_the_run(self) -> bool:
        return self.kind in ("crash", "time", "memory", "output")


@dataclass(frozen=True)
class Attempt:
    """How one case went."""

    results: dict[str, Any] = field(default_factory=dict)
    failure: Failure | None = None
    output: str = ""
    printed_in_call: bool = False

    @property
    def value(self) -> Any:
        """What the last step returned."""
        return next(reversed(self.results.values()), None)
