"""Plans, practice and mock interviews on a site. On this machine they are a `Study`."""

import time
from collections.abc import Mapping
from datetime import date
from typing import TypeVar
from urllib.parse import quote

from judge.client.connection import Connection
from judge.errors import UserError
from judge.models.problem import Difficulty, Summary
from judge.models.study import (
    Interview,
    InterviewSummary,
    Next,
    Plan,
    PlanSummary,
    Practice,
    StudyTask,
    Today,
)

T = TypeVar("T")


class RemoteStudy:
    def __init__(self, site: Connection) -> None:
        self._site = site

    def today(self) -> Today:
        return self._ask(Today, "GET", "today")

    def plans(self) -> list[PlanSummary]:
        return self._ask(list[PlanSummary], "GET", "plans")

    def plan(self, name: str) -> Plan:
        return self._ask(Plan, "GET", f"plans/{_segment(name)}")

    def follow(self, name: str, start: date | None, ready_by: date | None) -> Plan:
        dates = {"start": start, "ready_by": ready_by}
        body = {field: day.isoformat() for field, day in dates.items() if day}
        return self._ask(Plan, "PUT", f"plans/{_segment(name)}", body)

    def leave(self, name: str) -> Plan:
        return self._ask(Plan, "DELETE", f"plans/{_segment(name)}")

    def practice(self) -> list[Practice]:
        return self._ask(list[Practice], "GET", "practice")

    def dismiss_practice(self, name: str) -> list[Practice]:
        return self._ask(list[Practice], "DELETE", f"practice/{_segment(name)}")

    def interviews(self) -> list[InterviewSummary]:
        return self._ask(list[InterviewSummary], "GET", "interviews")

    def interview(self, interview: str) -> Interview:
        return self._ask(Interview, "GET", f"interviews/{_segment(interview)}")

    def begin_interview(self, minutes: int, difficulty: Difficulty, track: str | None) -> Interview:
        body = {"minutes": minutes, "difficulty": difficulty, "track": track}
        return self._ask(Interview, "POST", "interviews", body)

    def end_interview(self, interview: str) -> Interview:
        return self._ask(Interview, "POST", f"interviews/{_segment(interview)}/end")

    def next_after(self, current: Summary) -> StudyTask | None:
        return self._ask(Next, "GET", f"problems/{_segment(current.key)}/next").task

    def _ask(
        self, shape: type[T], method: str, path: str, body: Mapping[str, object] | None = None
    ) -> T:
        query = {"utc_offset": time.localtime().tm_gmtoff}
        return self._site.ask(shape, method, f"/api/{path}", query=query, body=body)


def _segment(name: str) -> str:
    if "/" in name or name in ("", ".", ".."):  # It would name another route.
        raise UserError(f"Nothing is named {name[:80]!r}.")
    return quote(name[:200], safe="", errors="replace")
