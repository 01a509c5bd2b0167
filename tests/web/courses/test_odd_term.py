"""People leave and come back, and instructors undo their slips. Marks and their record follow."""

import pytest

from tests.web.campus import in_hours, submit
from tests.web.solutions import RIGHT, WRONG
from tests.web.test_commands import mljudge

pytestmark = pytest.mark.usefixtures("published")


class Term:
    """Ann is in section A, and has an assignment with one attempt."""

    def __init__(self, campus, opens=-1, due=1):
        self.prof = campus.instructor()
        self.course = campus.course_of(self.prof)
        self.ann = campus.enrol(self.prof, self.course, "ann", section="A")
        [place] = campus.store.places.learners(self.course)
        self.url, self.place = f"/api/teaching/courses/{self.course}", place.id
        self.id = campus.assign(opens, due, cap=1, course=self.course).id
        self.week = f"/api/teaching/assignments/{self.id}"

    def change_ann(self, **values):
        assert self.prof.put(f"{self.url}/people/{self.place}", json=values).is_success

    def extend(self, hours, **whom):
        body = {"due_at": in_hours(hours).isoformat(), **whom}
        return self.prof.post(f"{self.week}/extensions", json=body).json()["id"]

    def mark(self):
        [mark] = self.ann.get("/api/assignments").json()[0]["problems"]
        return mark["points"], mark["attempts_left"]

    def record(self):
        changes = self.ann.get(f"/api/assignments/{self.id}/changes").json()
        return [(each["points"], each["reason"]) for each in reversed(changes)]


def test_extensions_follow_a_learner_who_is_removed_meanwhile(campus):
    term = Term(campus, -3, -1)
    campus.invite(term.prof, term.course, login="bob", section="A")
    submit(term.ann, RIGHT)
    term.change_ann(status="removed")
    extension = term.extend(1, section="A")
    term.change_ann(status="enrolled")
    assert term.mark() == (1, 1)
    term.change_ann(status="removed")
    term.prof.delete(f"{term.week}/extensions/{extension}")
    term.change_ann(status="enrolled")
    assert term.record() == [(1, "An extension was granted"), (0, "An extension was withdrawn")]


def test_submits_to_a_deleted_assignment_use_no_attempts(campus):
    term = Term(campus)
    term.prof.delete(term.week)
    submit(term.ann, WRONG)
    term.prof.delete(term.week)
    for _ in range(2):
        term.prof.post(f"{term.week}/restore")
    assert term.mark() == (0, 1)
    assert [submit(term.ann, RIGHT).status_code for _ in range(2)] == [200, 403]
    assert term.record() == [(1, "A Submit")]


def test_a_role_that_the_operator_changes_is_in_the_record(campus):
    term = Term(campus)
    mljudge("account", "role", "ann", "instructor", "--course", term.course)
    submit(term.ann, RIGHT)
    mljudge("account", "role", "ann", "learner", "--course", term.course)
    assert term.record() == [(1, "The learner's role was changed")]


def test_matching_keeps_the_better_of_two_extensions(campus):
    term = Term(campus)
    row = term.prof.post(f"{term.url}/people", json={"login": "ann2"}).json()["id"]
    term.change_ann(login="")
    term.extend(2, person=term.place, extra_attempts=2)
    term.extend(9, person=row, extra_attempts=1)
    term.prof.post(f"{term.url}/people/{term.place}/match", json={"row": row})
    [week] = campus.store.assignments.of(term.course)
    [kept] = campus.store.adjustments.extensions(week)
    assert (kept.place, kept.extra_attempts, kept.due_at > in_hours(8)) == (term.place, 2, True)


def test_a_removed_learner_is_put_back_and_not_added_again(host):
    term = Term(campus := host())
    term.change_ann(status="removed")
    again = term.prof.post(f"{term.url}/people", json={"login": "ann"})
    assert "can be put back" in again.json()["error"]
    link = campus.invite(term.prof, term.course, email="ann@example.org")
    # Saving a person's role as it is must not end their link.
    [row] = campus.store.places.learners(term.course)
    term.prof.put(f"{term.url}/people/{row.id}", json={"role": "learner", "name": "Ann"})
    refused = term.ann.post("/api/courses/join", json={"invitation": link})
    assert "You were removed" in refused.json()["error"]
