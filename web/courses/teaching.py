"""An instructor's pages and routes."""

from collections import defaultdict
from typing import Annotated

from fastapi import Query, Response
from fastapi.responses import HTMLResponse
from pydantic import AwareDatetime, Field

from judge.courses.mistakes import commonest_mistakes
from judge.courses.spreadsheet import marks_csv
from judge.models.problem import Summary
from judge.models.public import Reply
from judge.store.accounts import StoredAccount
from judge.store.assignments import MAX_ATTEMPTS, MAX_PROBLEMS, Assignment, AssignmentSettings
from web import views
from web.api.messages import Body, Json, Router
from web.auth.roles import AccountHolder, CurrentInstructor
from web.pages.render import page

router = Router()

_PAGE_SIZE = 50


class AssignmentForm(Body):
    title: str
    problems: list[str] = Field(max_length=MAX_PROBLEMS)
    opens_at: AwareDatetime = Field(strict=False)
    due_at: AwareDatetime = Field(strict=False)
    max_attempts: int | None = None
    explain: bool | None = None


@router.get("/teaching")
def overview_page(instructor: CurrentInstructor) -> HTMLResponse:
    return page(
        instructor.request,
        "teaching/overview.html",
        assignments=instructor.store.assignments.all(),
        learners=_learners(instructor),
    )


@router.get("/teaching/new")
def new_assignment_page(instructor: CurrentInstructor) -> HTMLResponse:
    return _form(instructor, None)


@router.get("/teaching/assignments/{number}/edit")
def edit_page(instructor: CurrentInstructor, number: int) -> HTMLResponse:
    return _form(instructor, instructor.store.assignments.get(number))


@router.get("/teaching/assignments/{number}")
def grid_page(instructor: CurrentInstructor, number: int) -> HTMLResponse:
    assignment = instructor.store.assignments.get(number)
    marks, learners = instructor.store.gradebook.marks(assignment), _learners(instructor)
    return page(
        instructor.request,
        "teaching/grid.html",
        assignment=assignment,
        rows=[(each, [marks[each.id, key] for key in assignment.problems]) for each in learners],
        mistakes=commonest_mistakes(instructor.store, marks),
        links=views.problem_links(instructor.catalog),
    )


@router.get("/teaching/learners/{name}")
def learner_page(
    instructor: CurrentInstructor,
    name: str,
    problem: str | None = None,
    assignment: int | None = None,
    skip: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> HTMLResponse:
    store = instructor.store
    learner = store.accounts.named(name)
    within = None if assignment is None else store.assignments.get(assignment)
    marks = store.gradebook.marks(within, learner.id).values() if within else ()
    submits = store.review.submits_of(learner.id, problem, skip=skip, limit=_PAGE_SIZE + 1)
    older = instructor.request.url.include_query_params(skip=skip + _PAGE_SIZE).query
    return page(
        instructor.request,
        "teaching/learner.html",
        learner=learner,
        problem=problem,
        assignment=within,
        counted={attempt.id for mark in marks for attempt in mark.counted},
        best={mark.best.id for mark in marks if mark.best and mark.best.passed},
        submits=submits[:_PAGE_SIZE],
        older=older if len(submits) > _PAGE_SIZE else None,
        links=views.problem_links(instructor.catalog),
    )


@router.post("/api/teaching/assignments", status_code=201)
def create_assignment(instructor: CurrentInstructor, body: AssignmentForm) -> Json[Assignment]:
    terms = _terms(instructor, body, kept=[])
    return Json(instructor.store.assignments.create(terms), 201)


@router.put("/api/teaching/assignments/{number}")
def change_assignment(
    instructor: CurrentInstructor, number: int, body: AssignmentForm
) -> Json[Assignment]:
    assignment = instructor.store.assignments.get(number)
    terms = _terms(instructor, body, kept=assignment.problems)
    return Json(instructor.store.assignments.change(assignment, terms))


@router.delete("/api/teaching/assignments/{number}")
def delete_assignment(instructor: CurrentInstructor, number: int) -> Json[Reply]:
    instructor.store.assignments.delete(instructor.store.assignments.get(number))
    return Json(Reply())


@router.get("/api/teaching/assignments/{number}/marks.csv", response_class=Response)
def export_marks(instructor: CurrentInstructor, number: int) -> Response:
    assignment = instructor.store.assignments.get(number)
    marks = instructor.store.gradebook.marks(assignment)
    content = marks_csv(assignment, _learners(instructor), marks)
    save_as = {"content-disposition": f'attachment; filename="assignment-{number}.csv"'}
    return Response(content, headers=save_as, media_type="text/csv")


def _learners(instructor: AccountHolder) -> list[StoredAccount]:
    return [account for account in instructor.store.accounts.all() if not account.is_instructor]


def _terms(instructor: AccountHolder, body: AssignmentForm, kept: list[str]) -> AssignmentSettings:
    """A problem that the assignment has already may stay, even if the site no longer serves it."""
    find = instructor.catalog.find
    problems = [name if name in kept else find(name).key for name in body.problems]
    return AssignmentSettings(
        body.title, problems, body.opens_at, body.due_at, body.max_attempts, body.explain
    )


def _form(instructor: AccountHolder, existing: Assignment | None) -> HTMLResponse:
    summaries = instructor.catalog.summaries()
    tracks: dict[str, list[Summary]] = defaultdict(list)
    for summary in summaries:
        tracks[summary.track].append(summary)
    served = {summary.key for summary in summaries}
    return page(
        instructor.request,
        "teaching/form.html",
        assignment=existing,
        tracks=tracks,
        missing=[key for key in existing.problems if key not in served] if existing else [],
        max_attempts=MAX_ATTEMPTS,
    )
