"""Study plans, practice and mock interviews, as values that print as the terminal shows them."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Generic, TypeVar

from rich.console import RenderableType

from judge.errors import UserError
from judge.models import study
from judge.notebook.study import as_text
from judge.terminal import study as pages

T = TypeVar("T")


class _Printed:
    def _page(self) -> RenderableType:
        raise NotImplementedError

    def __str__(self) -> str:
        return as_text(self._page())

    def __repr__(self) -> str:
        return str(self)


class Today(_Printed, study.Today):
    def _page(self) -> RenderableType:
        return pages.today_page(self)


class Plan(_Printed, study.Plan):
    def _page(self) -> RenderableType:
        return pages.plan_page(self)


class Interview(_Printed, study.Interview):
    def _page(self) -> RenderableType:
        return pages.interview_page(self)


class Listing(_Printed, list[T], Generic[T]):
    def __init__(self, items: Sequence[T], page: RenderableType) -> None:
        super().__init__(items)
        self._shown = page

    def _page(self) -> RenderableType:
        return self._shown


def day_of(given: date | str | None) -> date | None:
    if isinstance(given, datetime):
        return given.date()
    try:
        return given if isinstance(given, date | None) else date.fromisoformat(given)
    except (ValueError, TypeError):
        raise UserError(f"{given!r:.40} is not a date. Write it as YYYY-MM-DD.") from None
