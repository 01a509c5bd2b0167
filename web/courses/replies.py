"""What several routes for courses give, and the parameters that they share."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from fastapi import Depends, Query, Response

from judge.courses.gradebook import Selection, select_people
from judge.courses.spreadsheet import as_csv
from judge.models import course_api
from judge.models.api import SubmissionScore
from judge.models.marks import Mark
from judge.store.marks import Sheet
from judge.store.place_rows import Place

Skip = Annotated[int, Query(ge=0, le=10**9)]


class PeopleQuery:
    def __init__(
        self,
        q: Annotated[str, Query(max_length=200)] = "",
        section: str = "",
        page: Annotated[int, Query(ge=1)] = 1,
    ) -> None:
        self._wanted = q, section, page

    def among(self, people: Sequence[Place]) -> Selection:
        return select_people(people, *self._wanted)


WantedPeople = Annotated[PeopleQuery, Depends()]


def coursework(sheet: Sheet) -> course_api.Coursework:
    """It has no problems until it opens."""
    marks = [] if sheet.terms.state == "upcoming" else sheet.marks.values()
    assignment = sheet.assignment
    return course_api.Coursework.of(
        sheet.terms,
        **{name: getattr(assignment, name) for name in ("id", "course", "title", "late_penalty")},
        points=sheet.points,
        problems=list(map(assigned_problem, marks)),
    )


def assigned_problem(mark: Mark) -> course_api.AssignedProblem:
    best = SubmissionScore.of(mark.best) if mark.best else None
    hunt = mark.hunts[-1] if mark.hunts else None
    return course_api.AssignedProblem.of(mark, key=mark.problem, hunt=hunt, best=best)


def person(place: Place) -> course_api.Person:
    return course_api.Person.of(place, has_joined=place.account is not None)


def csv_file(name: str, rows: Iterable[Iterable[object]]) -> Response:
    save_as = {"content-disposition": f'attachment; filename="{name}.csv"'}
    return Response(as_csv(rows), headers=save_as, media_type="text/csv")
