"""What a learner is told. One `Result` feeds the terminal, the page and the JSON."""

from enum import StrEnum
from typing import TYPE_CHECKING, Any, Literal, Self

from judge.model import Model, deferred

if TYPE_CHECKING:
    from judge.models.planted import HuntReport
    from judge.models.scorecard import Scorecard
else:
    HuntReport = deferred("judge.models.planted:HuntReport")
    Scorecard = deferred("judge.models.scorecard:Scorecard")


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    WRONG_ANSWER = "wrong_answer"
    RUNTIME_ERROR = "runtime_error"
    SYNTAX_ERROR = "syntax_error"
    RULE_VIOLATION = "rule_violation"
    TIME_LIMIT = "time_limit"
    MEMORY_LIMIT = "memory_limit"
    OUTPUT_LIMIT = "output_limit"
    JUDGE_ERROR = "judge_error"

    @property
    def label(self) -> str:
        return self.value.replace("_", " ").capitalize()


class Frame(Model):
    """One of the learner's own lines in a traceback."""

    line: int
    function: str
    text: str
    repeats: int = 1
    cell: int | None = None
    """As for a `Result`."""

    @property
    def place(self) -> str:
        return f"cell {self.cell}, line {self.line}" if self.cell else f"line {self.line}"


class Trial(Model):
    """One call that the learner may see in full: an example, a counterexample or their own input.

    `args`, `expected` and `got` are strict JSON, in which NaN and the infinities are strings.
    The `_text` fields hold the same values as Python writes them.
    """

    outcome: Verdict | None
    """None where there is nothing to compare with, and the call returned."""
    args: list[Any]
    args_text: dict[str, str]
    """By parameter name, in order."""
    snippet: str | None = None
    """The test's own Python, where it has that in place of arguments."""
    expected: Any = None
    expected_text: str | None = None
    """None where the reference's answer is closed or missing."""
    one_of_many: bool = False
    """`expected` is one draw, or one right answer, and others are right too."""
    got: Any = None
    got_text: str | None = None
    """None where the call did not return."""
    parts: list[str] = []
    """The names of the answer's items, where it is a tuple."""
    message: str | None = None
    """Where the values first differ, or the error."""
    differences: list[list[int | str]] = []
    """Paths to the places that differ, such as [0, 2] for got[0][2]."""
    output: str = ""
    traceback: list[Frame] = []

    @property
    def expected_label(self) -> str:
        return "one right answer" if self.one_of_many else "expected"

    @property
    def line(self) -> int | None:
        return self.traceback[-1].line if self.traceback else None


class CaseResult(Model):
    name: str
    hidden: bool
    generated: bool = False
    """It stands for many inputs. The smallest that fails is the result's `counterexample`."""
    outcome: Verdict | Literal["skipped"]
    trial: Trial | None = None
    """Never set for a hidden case."""


class Result(Model):
    verdict: Verdict
    passed: int
    total: int
    cases: list[CaseResult]
    message: str | None = None
    """Why the verdict is not `accepted`."""
    line: int | None = None
    """The learner's line to mark, counted from 1."""
    cell: int | None = None
    """For a notebook file, the cell within which `line` counts. The HTTP API never sets it."""
    traceback: list[Frame] = []
    """Set where the source itself is at fault, so that no case ran."""
    mended_code: str | None = None
    """The code without what pasting left in it, where that is why it can't be read."""
    diagnosis: str | None = None
    """Names the mistake. For the learner's own input, it says why that is outside the domain."""
    counterexample: Trial | None = None
    loop_free: bool | None = None
    """Whether it earns the mark. Set for an accepted Submit, where the problem offers that."""
    score: float | None = None
    """A lab's, if its code could be scored. There, `passed` and `total` count the bars."""
    scorecard: Scorecard | None = None
    hunt: HuntReport | None = None
    """Where the starter has bugs to find, this takes the place of `diagnosis`."""

    @property
    def bugs_left(self) -> int | None:
        """Of those that were planted. None outside a hunt, or if they can't be counted."""
        return self.hunt.remaining if self.hunt else None

    @property
    def failing_trial(self) -> Trial | None:
        """The first failure that may be seen in full."""
        failed = (case.trial for case in self.cases if case.outcome is not Verdict.ACCEPTED)
        return self.counterexample or next(filter(None, failed), None)

    def without_help(self) -> Self:
        """As a mock interview shows it."""
        return self.model_copy(update={"diagnosis": None})

    @classmethod
    def judge_error(cls, message: str) -> Self:
        return cls(verdict=Verdict.JUDGE_ERROR, passed=0, total=0, cases=[], message=message)
