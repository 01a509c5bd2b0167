"""Progress, measurements, plans and interviews, as values that print as the terminal shows them."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from rich.console import RenderableType

from judge.models import study
from judge.models.measurement import Measurement
from judge.notebook.html import measurement_html
from judge.progress.overview import LearnerProgress
from judge.terminal.console import open_console
from judge.terminal.measurement import measurement_page
from judge.terminal.overview import progress_page
from judge.terminal.study import interview_page, plan_page, today_page

T = TypeVar("T")


class _Printed:
    def _page(self) -> RenderableType:
        raise NotImplementedError

    def __str__(self) -> str:
        return as_text(self._page())

    def __repr__(self) -> str:
        return str(self)


class Progress(_Printed, LearnerProgress):
    def _page(self) -> RenderableType:
        return progress_page(self)


class Measured(_Printed, Measurement):
    def _page(self) -> RenderableType:
        return measurement_page(self)

    def _repr_html_(self) -> str:
        return measurement_html(self)


class Today(_Printed, study.Today):
    def _page(self) -> RenderableType:
        return today_page(self)


class Plan(_Printed, study.Plan):
    def _page(self) -> RenderableType:
        return plan_page(self)


class Interview(_Printed, study.Interview):
    def _page(self) -> RenderableType:
        return interview_page(self)


class Listing(_Printed, list[T], Generic[T]):
    def __init__(self, items: Sequence[T], page: RenderableType) -> None:
        super().__init__(items)
        self._shown = page

    def _page(self) -> RenderableType:
        return self._shown


def as_text(page: RenderableType) -> str:
    console = open_console()
    lines = console.render_lines(page, pad=False)
    return "\n".join("".join(piece.text for piece in line).rstrip() for line in lines).strip("\n")
