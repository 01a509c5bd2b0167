"""The staff's pages of a course as a whole, and of its people."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from fastapi.responses import HTMLResponse

from judge.courses.exports import strangers_among
from judge.courses.gradebook import rows_of, sections_of
from judge.courses.visibility import is_private
from judge.models.problem import Summary
from web import views
from web.api.messages import Router
from web.courses.access import AnyStaff, CourseInstructor, CourseStaff, Staff
from web.courses.mark_routes import CHANGES_AT_ONCE, marked_assignments
from web.courses.replies import Skip, WantedPeople
from web.pages.render import page

router = Router(prefix="/teaching")


@router.get("")
def overview_page(member: AnyStaff) -> HTMLResponse:
    store = member.store
    own = [
        (course, place)
        for course, place in store.courses.of(member.owner)
        if place.role != "learner" and place.status == "enrolled"
    ]
    taught = [
        (course, place, store.assignments.of(course.id), len(store.places.learners(course.id)))
        for course, place in own
        if not course.archived
    ]
    everyones = store.courses.all()
    return page(
        member.request,
        "teaching/overview.html",
        taught=taught,
        archived=[course for course, _ in own if course.archived],
        site_has_courses=bool(everyones),
        one_takes_everyone=any(course.takes_everyone for course in everyones),
    )


@router.get("/courses/{course}")
def course_page(staff: CourseStaff) -> HTMLResponse:
    assignments, people = staff.store.assignments, staff.store.places.of(staff.course.id)
    return staff_page(
        staff,
        "course",
        assignments=assignments.of(staff.course.id),
        deleted=assignments.of(staff.course.id, deleted=True),
        people=people,
        strangers=strangers_among([place for place in people if place.is_learner]),
    )


@router.get("/courses/{course}/gradebook")
def gradebook_page(staff: CourseStaff, wanted: WantedPeople) -> HTMLResponse:
    assignments, learners = marked_assignments(staff), staff.store.places.learners(staff.course.id)
    selection = wanted.among(learners)
    return staff_page(
        staff,
        "gradebook",
        assignments=assignments,
        selection=selection,
        rows=rows_of(staff.store, assignments, selection.people),
        strangers=strangers_among(learners),
    )


@router.get("/courses/{course}/changes")
def changes_page(staff: CourseStaff, skip: Skip = 0) -> HTMLResponse:
    assignments = staff.store.assignments.of(staff.course.id)
    changes = staff.store.mark_changes.of(assignments, skip=skip, limit=CHANGES_AT_ONCE + 1)
    return staff_page(
        staff,
        "changes",
        changes=changes[:CHANGES_AT_ONCE],
        older=skip + CHANGES_AT_ONCE if len(changes) > CHANGES_AT_ONCE else None,
        assignments={each.id: each for each in assignments},
        people={place.id: place for place in staff.store.places.of(staff.course.id)},
        links=views.problem_links(staff.catalog),
    )


@router.get("/courses/{course}/people")
def people_page(staff: CourseStaff, wanted: WantedPeople) -> HTMLResponse:
    everyone = staff.store.places.of(staff.course.id)
    enrolled = [place for place in everyone if place.status == "enrolled"]
    learners = [place for place in enrolled if place.role == "learner"]
    return staff_page(
        staff,
        "people",
        selection=wanted.among(learners),
        learners=learners,
        strangers=strangers_among(learners),
        colleagues=[place for place in enrolled if place.role != "learner"],
        waiting=[place for place in everyone if place.status == "waiting"],
        removed=[place for place in everyone if place.status == "removed"],
        unlinked=[place for place in enrolled if not (place.username or place.has_link)],
    )


@router.get("/courses/{course}/people/import")
def roster_page(staff: CourseInstructor) -> HTMLResponse:
    return staff_page(staff, "roster")


@router.get("/courses/{course}/people/{person}")
def person_page(staff: CourseStaff, person: int) -> HTMLResponse:
    place, learners = staff.person(person), staff.store.places.learners(staff.course.id)
    [row] = rows_of(staff.store, marked_assignments(staff), [place])
    return staff_page(
        staff,
        "person",
        person=place,
        sheets=row.sheets if place.role == "learner" else [],
        sections=sections_of(learners),
        free_rows=[each for each in learners if not each.account and each.id != place.id],
    )


@router.get("/courses/{course}/settings")
def settings_page(staff: CourseInstructor) -> HTMLResponse:
    private = [summary for summary in staff.catalog.summaries() if is_private(summary.key)]
    unlisted = list(filter(is_private, staff.store.courses.unlisted(staff.course.id)))
    return staff_page(
        staff,
        "settings",
        tracks=by_track(private),
        unlisted=unlisted,
        by_files={p.key for p in private if p.unlisted or staff.catalog.packs[p.pack].unlisted},
        missing=sorted(set(unlisted) - {summary.key for summary in private}),
        is_only_course=len(staff.store.courses.all()) == 1,
    )


def staff_page(staff: Staff, name: str, **context: Any) -> HTMLResponse:
    return page(staff.request, f"teaching/{name}.html", staff=staff, **context)


def by_track(summaries: Iterable[Summary]) -> dict[str, list[Summary]]:
    """Private problems come first, as those are what an instructor has written for this."""
    tracks = defaultdict(list)
    for summary in sorted(summaries, key=lambda each: not is_private(each.key)):
        pack = f"{summary.pack} · " if is_private(summary.key) else ""
        tracks[pack + summary.track].append(summary)
    return tracks
