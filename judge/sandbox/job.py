"""What goes into a child, and what comes back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import AfterValidator, Field

from judge.model import Model


class Plan(NamedTuple):
    """What to do with each case's arguments: Python statements, some of which name a result."""

    entry_points: Sequence[str]
    inputs: Sequence[str]
    steps: Sequence[str]
    results: Sequence[str]
    arrays: Sequence[str] = ()
    """The inputs to pass as NumPy arrays."""
    setup: str = ""
    """Python that runs in the solution's module, before the solution does."""
    imports: str = ""
    """Python that gives names to the steps alone."""
    dtypes: Mapping[str, str | Sequence[str]] = {}
    """More inputs to pass as arrays, each of its dtype. One in a list is for a list of arrays."""
    precision: str = "float64"
    """The dtype of a library's new arrays."""
    unchanged: Sequence[str] = ()
    """The inputs that the code must leave as they are."""
    seeded: bool = False
    """Each case seeds the usual random numbers, so that the same code always draws the same."""

    @classmethod
    def of_function(cls, name: str, inputs: Sequence[str] = (), arrays: Sequence[str] = ()) -> Self:
        """A function call is the one-step form."""
        return cls([name], inputs, [f"_result = {name}(*_arguments)"], ["_result"], arrays)


class Program(NamedTuple):
    source: str
    plan: Plan
    banned: Sequence[str] = ()
    allowed: Sequence[str] = ()
    """Dotted names in libraries that need permission."""


FailureKind = Literal[
    "syntax", "rule", "interface", "exception", "changed", "crash", "time", "memory", "output"
]
_Count = Annotated[int, Field(ge=1, lt=2**31)]
_Name = Annotated[str, AfterValidator(lambda name: name[:80])]


class Failure(Model):
    kind: FailureKind
    message: str = Field(max_length=1000)
    frames: list[tuple[_Count, str, _Count]] = Field(default=[], max_length=20)
    """The learner's line, its function, and how often it repeats; outermost first."""
    error: str = ""
    """The exception's class; or, for source that can't run without it, a library."""
    step: int | None = None
    """The position of the step that was running."""

    @property
    def ends_the_run(self) -> bool:
        return self.kind in ("crash", "time", "memory", "output")


class Measures(Model):
    seconds: float = Field(ge=0)
    kept: list[tuple[Literal["global", "default", "class", "attribute"], _Name, _Name]] = Field(
        max_length=3
    )
    """What the call left changed: the kind of place, its name, and its function or class."""


@dataclass(slots=True)  # Not frozen, which would triple the cost of making a Submit's hundreds.
class Attempt:
    """How one case went."""

    results: dict[str, Any] = field(default_factory=dict)
    failure: Failure | None = None
    output: str = ""
    printed_in_call: bool = False
    measures: Measures | None = None
    approved: bool | None = None
    """Set by whoever has a checker to ask, with its `objection`. Never by the child."""
    objection: str | None = None

    @property
    def value(self) -> Any:
        """The only result, or all of them by name."""
        return self.results if len(self.results) > 1 else next(iter(self.results.values()), None)
