"""What `explain` tells a learner. Like a `Result`, it feeds the terminal, the page and the JSON."""

from typing import Literal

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
    """As Python writes it, to six digits, cut short if it is long."""
    shape: list[int] | None = None
    """For an array, or nested lists that could be one."""
    dtype: str | None = None
    """For an array."""
    worked: str | None = None
    """The name of the worked quantity that it equals, or equals a part of."""


class Step(Model):
    """One run of one line."""

    line: int
    function: str
    values: list[Value]
    """Those that it set or changed. An outcome is named `return`, `if` or `raise`."""
    kind: Literal["line", "call", "pass"] = "line"
    """A `call` has a function's arguments, and a `pass` has a loop's variables."""
    parent: int | None = None
    """The index of the call or pass that it is in."""
    nth: int = 1
    of: int = 1
    """Which call or pass this is, of how many that its line has under the same parent."""
    skipped: int = 0
    """How many steps were left out just before it."""


class Quantity(Value):
    """One of the worked solution's variables, or what one of its functions returns."""

    line: int | None
    """The learner's first line with the same value, or None if no line has it."""
    step: int | None = None
    """The index of that line's step."""
    is_unnamed: bool = False
    """That line works it out on its way, and keeps it in no variable."""
    function: str = ""
    when: str = ""
    """Such as "pass 2 of 5", if it is worked out more than once."""
    status: Literal["reached", "bypassed", "first_missed", "missed"] = "reached"
    """`bypassed` is no fault: the code lacks it, but has a value that is worked out from it."""
    earlier_line: int | None = None
    """For one that is missed: the learner's line that had it the time before."""


class Trace(Model):
    """The code's run on the explanation's `trial`."""

    steps: list[Step]
    omitted: int = 0
    """How many more steps there were. Long loops keep their first passes and the last."""
    ending: Literal["returned", "raised", "stopped"] = "returned"
    """It is `stopped` if it ran for longer than a trace may."""
    worked: list[Quantity] = []
    """In the order that they are worked out. Empty where the reference is closed."""
    is_partial: bool = False
    """Not all could be compared, so a quantity that is missed may be among what was left out."""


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
