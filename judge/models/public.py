"""The public shapes that `mljudge submit` uses. The rest are in `api`, which it never loads."""

from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, Self

from pydantic import ConfigDict, computed_field, model_validator

from judge.errors import UserError
from judge.model import Model, deferred
from judge.models.library import Library, bans_in
from judge.models.problem import Contributor, Summary
from judge.models.result import Trial, Verdict

if TYPE_CHECKING:
    from judge.models.lab import Lab
else:
    Lab = deferred("judge.models.lab:Lab")

Status = Literal["solved", "attempted", "new"]


class ExplainTurnedOff(UserError):
    def __init__(self) -> None:
        super().__init__("An assignment has explain turned off for this problem until it is due.")


class InInterview(UserError):
    def __init__(self, interview: str, key: str | None = None) -> None:
        super().__init__(
            "Your mock interview is under way. Help, your earlier code and other problems are "
            "closed until its time is up, or you end it."
        )
        self.interview = interview
        self.key = key
        """Of the problem, if it was a problem that was asked for."""


class Reply(Model):
    """With no fields of its own, it says only that the request succeeded."""

    model_config = ConfigDict(from_attributes=True)

    @classmethod
    def of(cls, source: object, **given: Any) -> Self:
        """Takes the fields that are not given from `source`, and nothing else of it."""
        taken = {name: getattr(source, name) for name in cls.model_fields if name not in given}
        return cls(**taken, **given)


class PublicSummary(Summary, Reply):
    @computed_field  # type: ignore[prop-decorator]
    @cached_property
    def key(self) -> str:
        return super().key

    @property
    def summary(self) -> Summary:
        return Summary(**{name: getattr(self, name) for name in Summary.model_fields})


class Example(Reply):
    name: str
    args: list[Any]
    args_text: dict[str, str]
    snippet: str | None
    expected: Any
    expected_text: str | None
    one_of_many: bool = False
    parts: list[str] = []

    @property
    def trial(self) -> Trial:
        return Trial(outcome=None, **self.model_dump(exclude={"name"}))


class Task(PublicSummary):
    """What a solver needs of a problem, other than its prose."""

    parameters: list[str]
    starter: str
    """In the first of its `libraries`, as `rule` is."""
    starters: dict[Library, str] = {}
    """In each of the others."""
    returns_tuple: bool
    examples: list[Example]
    """A lab has none."""
    rule: str
    rules: dict[Library, str] = {}
    hidden_count: int
    generated_count: int = 0
    hint_count: int
    takes_custom_input: bool
    contributors: list[Contributor]
    has_picture: bool
    shares_reference: bool
    offers_explain: bool
    """An assignment can turn it off."""
    offers_measure: bool = False
    lab: Lab | None = None
    best_score: float | None = None
    """Of the learner's Submits to a lab."""
    offers_hunts: bool = False
    in_interview: bool = False
    """Its help is withheld until the learner's mock interview ends."""

    @model_validator(mode="after")
    def _has_examples(self) -> Self:
        if not (self.examples or self.lab):
            raise ValueError("Only a lab has no examples.")
        return self

    def library_named(self, name: str | None) -> Library:
        """By default, the first."""
        for library in self.libraries:
            if name in (None, library):
                return library
        offered = " or ".join(self.libraries)
        raise UserError(f"{self.title} takes the library {offered}, and not {name!r:.40}.")

    def in_library(self, name: str | None) -> Self:
        """With that library's starter, rule and bans."""
        chosen = self.library_named(name)
        update = {
            "starter": self.starters.get(chosen, self.starter),
            "rule": self.rules.get(chosen, self.rule),
            "banned": bans_in(chosen, self.banned),
        }
        return self.model_copy(update=update)


class PublicProblem(Task):
    """All that a learner may see. It has no field for a hidden case, a hint or the reference."""

    statement: str
    lesson: str | None
    files: list[str] = []
    """What its Markdown links to. Each is served at `/problems/P/files/NAME`."""
    signature: str
    plans: dict[Library, dict[str, Any]]
    """How a case calls the code, for `mljudge debug`. Their fields may change with any version."""
    refusal_of_custom_input: str | None
    caps_attempts: bool
    rejudged_note: str | None
    """About a verdict that has changed since the learner last submitted to it."""
    refusal_of_explain: str | None = None
    """Why this kind of problem has none."""

    def without_help(self) -> Self:
        """As a mock interview shows it."""
        offers = ("offers_explain", "offers_measure", "offers_hunts", "shares_reference")
        update: dict[str, Any] = dict.fromkeys([*offers, "has_picture"], False)
        update |= {"lesson": None, "video": None, "hint_count": 0, "in_interview": True}
        update["refusal_of_explain"] = "A mock interview has no explain, until it ends."
        return self.model_copy(update=update)

    def lack_of(self, help_: str) -> str:
        return f"{'A mock interview' if self.in_interview else self.title} has no {help_}."

    def check_explainable(self) -> None:
        if not self.offers_explain:
            raise UserError(self.refusal_of_explain or ExplainTurnedOff())


class AssignmentCredit(Reply):
    """Whether a Submit counts for one assignment."""

    id: int
    title: str
    counts: bool
    attempts_left: int | None
    note: str


class VerdictChange(Reply):
    """The last time that judging the submission `id` again gave it another verdict."""

    id: int
    at: datetime
    was: Verdict
    verdict: Verdict
