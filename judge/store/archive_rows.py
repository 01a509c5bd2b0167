"""The entries of an archive, each checked to be fit to store. `size` is its charge to a quota."""

import hashlib
import json
from datetime import UTC, date, datetime
from functools import cached_property
from typing import Annotated, ClassVar, Self

from pydantic import AfterValidator, AwareDatetime, Field, StringConstraints, model_validator

from judge.errors import UserError
from judge.model import Model
from judge.models.result import Result
from judge.sandbox.inside.wire import MAX_DEPTH
from judge.source import check_source
from judge.store.quotas import size_of
from judge.store.submissions import result_json


def _storable_code(code: str) -> str:
    try:
        check_source(code)
    except UserError as error:
        raise ValueError(error) from None
    return code


def _storable_time(time: datetime) -> datetime:
    if not 1000 <= time.year <= 9000:
        raise ValueError("the year is not between 1000 and 9000")
    return time


def _servable_result(result: Result) -> Result:
    if not 0 <= result.passed <= result.total < 10**6:
        raise ValueError("passed and total are not counts of cases")
    fields = result.model_dump()
    if not _nests_within(fields, 2 * MAX_DEPTH):
        raise ValueError("a value is nested too deeply")
    json.dumps(fields, allow_nan=False)
    return result


def _nests_within(value: object, depth: int) -> bool:
    if not isinstance(value, (list, dict)):
        return True
    items = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_nests_within(item, depth - 1) for item in items)


Code = Annotated[str, AfterValidator(_storable_code)]
Time = Annotated[AwareDatetime, AfterValidator(_storable_time)]
Day = Annotated[date, Field(ge=date(1000, 1, 1), lt=date(9001, 1, 1))]
Text = Annotated[str, StringConstraints(max_length=600, pattern=r"^[^\x00]*$")]
Name = Annotated[Text, StringConstraints(min_length=1)]


class ArchivedSubmission(Model):
    problem: Name
    content_hash: Text
    """Empty if the problem was broken at the time."""
    created_at: Time
    code: Code
    result: Annotated[Result, AfterValidator(_servable_result)]

    @cached_property
    def result_text(self) -> str:
        return result_json(self.result)

    @cached_property
    def size(self) -> int:
        return size_of(self.code, self.result_text)

    @property
    def retry_key(self) -> str:
        """How it is known in a later import. No client's key has a space."""
        identity = f"{self.problem}\0{self.created_at.astimezone(UTC)}\0{self.code}"
        return f"imported {hashlib.sha256(identity.encode()).hexdigest()[:32]}"


class ArchivedDraft(Model):
    problem: Name
    saved_at: Time
    code: Code

    @property
    def size(self) -> int:
        return size_of(self.code)


class ArchivedHelp(Model):
    problem: Name
    hints: int = Field(ge=0, le=1000)
    revealed_at: Time | None
    size: ClassVar[int] = size_of()


class ArchivedPlan(Model):
    plan: Name
    followed_at: Time
    chosen_at: Time
    start: Day
    ready_by: Day | None
    size: ClassVar[int] = size_of()

    @model_validator(mode="after")
    def _leaves_a_day(self) -> Self:
        if self.ready_by and self.ready_by <= self.start:
            raise ValueError("ready_by is not after start")
        return self


class ArchivedDismissal(Model):
    problem: Name
    size: ClassVar[int] = size_of()


class ArchivedInterview(Model):
    id: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{1,8}$")]
    started_at: Time
    ends_at: Time
    minutes: int = Field(ge=1, le=10_000)
    problem: Name
    hunt: Name | None
    size: ClassVar[int] = size_of()


ArchivedRow = (
    ArchivedSubmission
    | ArchivedDraft
    | ArchivedHelp
    | ArchivedPlan
    | ArchivedDismissal
    | ArchivedInterview
)
