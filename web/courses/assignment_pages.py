"""The staff's pages of one assignment, and of one learner's work."""

from statistics import fmean

from fastapi.responses import HTMLResponse

from judge.courses.exports import strangers_among
from judge.courses.gradebook import sections_of
from judge.courses.mistakes import commonest_mistakes
from judge.models.assignment import Assignment
from judge.store.accounts import UnknownAccount, fold_name
from judge.store.assignments import MAX_ATTEMPTS, MAX_POINTS
from judge.store.place_rows import NotFound
from web import views
from web.api.messages import Router
from web.auth.roles import AccountHolder
from web.courses.access import AnyStaff, InstructorOfAssignment, StaffOfAssignment, taught_by
from web.courses.assignment_routes import course_to_assign_in
from web.courses.course_pages import by_track, staff_page
from web.courses.replies import Skip, WantedPeople
from web.pages.render import page

router = Router(prefix="/teaching")

_SUBMITS_AT_ONCE = 50


@router.get("/new")
def new_assignment_page(member: AnyStaff, course: int | None = None) -> HTMLResponse:
    return _form(member, course_to_assign_in(member, course), None)


@router.get("/assignments/{number}/edit")
def edit_page(staff: InstructorOfAssignment) -> HTMLResponse:
    return _form(staff, staff.course.id, staff.assignment)


@router.get("/assignments/{number}")
def grid_page(staff: StaffOfAssignment, wanted: WantedPeople) -> HTMLResponse:
    learners = staff.store.places.learners(staff.course.id)
    selection = wanted.among(learners)
    return staff_page(
        staff,
        "grid",
        selection=selection,
        sheets=staff.store.gradebook.sheets([staff.assignment], selection.people),
        strangers=strangers_among(learners),
        links=views.problem_links(staff.catalog),
    )


@router.get("/assignments/{number}/summary")
def summary_page(staff: StaffOfAssignment) -> HTMLResponse:
    learners = staff.store.places.learners(staff.course.id)
    sheets = staff.store.gradebook.sheets([staff.assignment], learners)
    begun = [sheet for sheet in sheets if sheet.is_begun]
    return staff_page(
        staff,
        "summary",
        sheets=sheets,
        begun=begun,
        mean=round(fmean(sheet.points for sheet in begun), 2) if begun else None,
        by_problem={key: [s.marks[key] for s in sheets] for key in staff.assignment.problems},
        mistakes=commonest_mistakes(staff.store, sheets),
        links=views.problem_links(staff.catalog),
    )


@router.get("/assignments/{number}/extensions")
def extensions_page(staff: StaffOfAssignment, person: int | None = None) -> HTMLResponse:
    learners = staff.store.places.learners(staff.course.id)
    return staff_page(
        staff,
        "extensions",
        extensions=staff.store.adjustments.extensions(staff.assignment),
        people={place.id: place for place in staff.store.places.of(staff.course.id)},
        learners=learners,
        sections=sections_of(learners),
        chosen=person,
        max_attempts=MAX_ATTEMPTS,
    )


@router.get("/assignments/{number}/people/{person}")
def sheet_page(staff: StaffOfAssignment, person: int, problem: str | None = None) -> HTMLResponse:
    store, place = staff.store, staff.learner(person)
    [sheet] = store.gradebook.sheets([staff.assignment], [place])
    if problem is not None and problem not in sheet.marks:
        raise NotFound("problem in this assignment")
    best = sheet.marks[problem].best if problem else None
    submission = store.submissions.get(place.account, best.id) if best and place.account else None
    return staff_page(
        staff,
        "sheet",
        sheet=sheet,
        problem=problem,
        submission=submission,
        result=store.submissions.result(submission) if submission else None,
        changes=store.mark_changes.of([staff.assignment], place.id),
        links=views.problem_links(staff.catalog),
        max_points=MAX_POINTS,
    )


@router.get("/learners/{name}")
def learner_page(
    member: AnyStaff,
    name: str,
    problem: str | None = None,
    assignment: int | None = None,
    skip: Skip = 0,
) -> HTMLResponse:
    """The Submits that belong to the courses in which the member teaches this learner."""
    store, taught, learner = member.store, taught_by(member), member.store.accounts.find(name)
    shared = [
        (course, place)
        for course, place in (store.courses.of(learner.id) if learner else [])
        if course.id in taught and place.is_learner
    ]
    if not (learner and shared):
        raise UnknownAccount(fold_name(name))
    assignments = store.assignments.of(*(course.id for course, _ in shared))
    within = [each for each in assignments if each.id == assignment]
    sheets = store.gradebook.sheets(within, [place for _, place in shared])
    marks = [mark for sheet in sheets for mark in sheet.marks.values()]
    submits = store.review.submits_of(
        learner.id,
        problem,
        within=None if any(course.takes_everyone for course, _ in shared) else assignments,
        skip=skip,
        limit=_SUBMITS_AT_ONCE + 1,
    )
    older = member.request.url.include_query_params(skip=skip + _SUBMITS_AT_ONCE).query
    return page(
        member.request,
        "teaching/learner.html",
        learner=shared[0][1],
        problem=problem,
        sheet=sheets[0] if sheets else None,
        standings={each.id: how for mark in marks for each, how in mark.standings.items()},
        late={each.id for mark in marks for each in mark.counted if mark.days_late_of(each)},
        best={mark.best.id for mark in marks if mark.best and mark.best.passed},
        submits=submits[:_SUBMITS_AT_ONCE],
        older=older if len(submits) > _SUBMITS_AT_ONCE else None,
        links=views.problem_links(member.catalog),
    )


def _form(member: AccountHolder, course: int | None, existing: Assignment | None) -> HTMLResponse:
    summaries = member.catalog.summaries()
    served = {summary.key for summary in summaries}
    return page(
        member.request,
        "teaching/form.html",
        taught=member.store.courses.get(course) if course else None,
        assignment=existing,
        tracks=by_track(summaries),
        missing=[key for key in existing.problems if key not in served] if existing else [],
        max_attempts=MAX_ATTEMPTS,
    )
