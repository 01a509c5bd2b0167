"""What a site tells a remote client. The site writes these models, and the client checks them."""

from typing import Self

from pydantic import Field, model_validator

from judge.formats.fault import Fault
from judge.model import Model
from judge.models.problem import Case, Problem, Summary
from judge.progress.references import Access
from judge.sandbox.inside.wire import decode

# Named one by one, so that a field added to `Problem` stays on the server until it is listed.
_PUBLIC = {
    *Summary.model_fields,
    *("statement", "parameters", "starter", "lesson", "contributors", "grader"),
}


class Listed(Model):
    summary: Summary
    address: str


class Index(Model):
    packs: list[str]
    problems: list[Listed]
    faults: list[Fault]


class PublicProblem(Problem):
    """A problem as it stands for one learner. What they may not see of it is left empty."""

    content_hash: str = ""
    entry_points: list[str] = []
    reference: str = ""
    hidden: list[Case] = []
    examples: list[Case] = Field(min_length=1)
    hint_count: int
    """How many there are. `hints` holds the open ones."""
    shares_reference: bool
    caps_attempts: bool
    rejudged_note: str | None = None

    @classmethod
    def of(
        cls,
        problem: Problem,
        *,
        open_hints: int,
        shares_reference: bool,
        caps_attempts: bool,
        rejudged_note: str | None,
    ) -> Self:
        return cls(
            **problem.model_dump(include=_PUBLIC),
            examples=[
                Case(name=e.name, args=e.args, expected=e.expected) for e in problem.examples
            ],
            hints=problem.hints[:open_hints],
            hint_count=len(problem.hints),
            shares_reference=shares_reference,
            caps_attempts=caps_attempts,
            rejudged_note=rejudged_note,
        )

    @model_validator(mode="after")
    def _holds_values(self) -> Self:
        for example in self.examples:
            decode(example.args)
            decode(example.expected)
        return self


class Broken(Model):
    key: str | None = None
    faults: list[Fault]


class Waiting(Model):
    """A submission that is stored, and has no verdict yet."""

    id: int
    verdict: None


class Reference(Model):
    access: Access
    code: str | None


class Code(Model):
    code: str
