"""What `explain` tells a learner. Like a `Result`, it feeds the terminal, the page and the JSON."""

from judge.model import Model
from judge.models.result import Trial


class Edit(Model):
    """A small change to the learner's own code."""

    line: int
    """The first line that it changes."""
    before: list[str]
    after: list[str]


class Value(Model):
    name: str
    text: str
    """As Python writes it, cut short if it is long."""
    shape: list[int] | None = None
    """For an array, or nested lists that could be one."""


class Step(Model):
    """One run of one line."""

    line: int
    function: str
    values: list[Value]
    """Those that it set or changed. What it returned is named `return`."""


class Quantity(Value):
    """One of the worked solution's variables."""

    line: int | None
    """The learner's first line with the same value, or None if no line has it."""


class Trace(Model):
    """The code's run on the explanation's `trial`."""

    steps: list[Step]
    omitted: int = 0
    """How many more steps there were."""
    worked: list[Quantity] = []
    """In the order that they are worked out. Empty where the reference is closed."""


class Explanation(Model):
    diagnoses: list[str] = []
    """Sentences, the most useful first. Submit's diagnosis is among them."""
    lines: list[int] = []
    """Up to three suspect lines, counted from 1."""
    has_edits: bool = False
    edits: list[Edit] = []
    """What would mend `lines`. Empty unless it was asked for."""
    message: str
    """What is wrong, as Submit says it; or that no public input shows anything wrong."""
    trial: Trial | None = None
    """The smallest input that fails."""
    trace: Trace | None = None
