"""A closed problem does not exist. The routes are found in the app, so a new one is tried too."""

import re
import shutil
from dataclasses import replace

import pytest

from judge.catalog.catalog import Catalog
from tests.web.calls import BODY, path_of, routes_of, send
from tests.web.campus import DOUBLE, in_hours, submit
from tests.web.solutions import RIGHT, edit

NEAR_MISSES = ["/problems/doubel", "/api/problems/doub", "/api/problems/1", "/problems/pack:double"]
NEAR_MISSES += [
    "/problems/double.hunt-abcd",
    "/api/problems/double.hunt-abcd",
    "/hunts/double.hunt-abcd",
]
QUERIES = ["", "?q=double&page=1", "?problem=double"]
# Any other route that changes something is given the problem's name in its body.
NOT_ABOUT_PROBLEMS = re.compile(r"/api/(account|session|courses)\b")
# A learner's own work stays theirs, whatever its problem. The other two are large and fixed.
LEFT_OUT = ("/api/export", "/api/openapi.json", "/licences")
ARCHIVE = {"format": "mljudge-archive", "version": 1, "submissions": [], "help": []}
ARCHIVE["drafts"] = [{"problem": "pack:double", "code": "x", "saved_at": "2020-01-01T00:00:00Z"}]


def answers_of(campus, client):
    answers = {}
    for method, route in sorted(routes_of(campus.server)):
        if route in LEFT_OUT:
            continue
        if method in ("GET", "HEAD"):
            for query in [""] if "{" in route else QUERIES:
                answers[method, route + query] = client.request(method, path_of(route) + query)
        elif not NOT_ABOUT_PROBLEMS.match(route):
            body = BODY | {"problem": "double"}
            answers[method, route] = send(client, method, path_of(route), body)
    answers |= {("GET", path): client.get(path) for path in NEAR_MISSES}
    told = {key: (answer.status_code, answer.text) for key, answer in answers.items()}
    return told | {"import": client.post("/api/import", json=ARCHIVE).json()["notes"]}


def test_every_route_answers_as_if_its_folder_were_gone(host, pack):
    campus = host()
    visitors = {"learner": campus.member("ann"), "guest": campus.browser()}
    campus.member("early").put("/api/account", json={"on_leaderboard": True})
    submit(campus.signed_in("early"), RIGHT)
    assert visitors["guest"].get("/api/leaderboard").json()
    campus.assign(opens=1, due=2)
    for client in visitors.values():
        client.post("/api/import", json=ARCHIVE)
    closed = {role: answers_of(campus, client) for role, client in visitors.items()}

    shutil.rmtree(pack / "001-double")
    description = pack / "002-column-sums" / "description.md"
    description.write_text(description.read_text().replace("builds_on: [double]\n", ""))
    for role, client in visitors.items():
        absent = answers_of(campus, client)
        assert [key for key in absent if absent[key] != closed[role][key]] == [], role
        assert absent["GET", "/api/problems/{name}"][0] == 404
        assert "column-sums" in absent["GET", "/api/problems"][1]


def test_who_has_a_private_problem_in_the_course_of_a_term(campus):
    prof, other_prof = campus.instructor(), campus.member("other", is_instructor=True)
    course = campus.course_of(prof)
    people = {
        "learner": campus.enrol(prof, course, "ann"),
        "assistant": campus.enrol(prof, course, "tom", role="assistant"),
        "stranger": campus.enrol(other_prof, campus.course_of(other_prof), "bob"),
        "guest": campus.browser(),
    }
    everyone, url = set(people), f"/api/teaching/courses/{course}"

    def who():
        assert prof.get(DOUBLE).status_code == 200
        return {role for role, client in people.items() if client.get(DOUBLE).status_code == 200}

    def move(opens, due, **more):
        terms = {"title": "Exam", "problems": ["double"], **more}
        terms |= {"opens_at": in_hours(opens).isoformat(), "due_at": in_hours(due).isoformat()}
        assert prof.put(exam, json=terms).status_code == 200
        return who()

    assert who() == everyone
    exam = f"/api/teaching/assignments/{campus.assign(1, 2, course=course).id}"
    assert who() == {"assistant"}
    assert move(-1, 1) == {"assistant", "learner"}
    assert move(-3, -1, late_hours=2) == {"assistant", "learner"}
    assert move(-3, -1, late_hours=0) == everyone
    [ann] = campus.store.places.learners(course)
    prof.post(f"{exam}/extensions", json={"person": ann.id, "due_at": in_hours(3).isoformat()})
    assert who() == {"assistant", "learner"}
    prof.put(f"{url}/people/{ann.id}", json={"status": "removed"})
    assert who() == {"assistant"}
    prof.put(f"{url}/people/{ann.id}", json={"status": "enrolled"})
    prof.delete(f"{exam}/extensions/1")

    assert prof.put(f"{url}/unlisted", json={"problems": ["1"]}).json()["problems"] == [
        "pack:double"
    ]
    assert who() == {"assistant", "learner"}
    assert move(1, 2) == {"assistant"}
    prof.put(f"{url}/unlisted", json={"problems": []})
    prof.delete(exam)  # A slip of the hand must not publish it.
    assert who() == {"assistant"}
    prof.put(f"{url}/unlisted", json={"problems": []})
    assert who() == everyone
    running = campus.assign(-1, 1, cap=2, course=course)
    prof.delete(f"/api/teaching/assignments/{running.id}")
    assert who() == {"assistant"}


def test_an_instructor_has_no_exam_of_another_course(campus, pack):
    prof = campus.instructor()
    course, colleague = campus.course_of(prof), campus.member("colleague", is_instructor=True)
    student, url = campus.member("student", is_instructor=True), f"/api/teaching/courses/{course}"
    student.post("/api/courses/join", json={"code": prof.post(f"{url}/code").json()["code"]})
    week, theirs = campus.assign(1, 2, course=course), campus.course_of(colleague)

    def who(opens, due, cap=None):
        terms = replace(week, opens_at=in_hours(opens), due_at=in_hours(due), max_attempts=cap)
        campus.store.assignments.change(week, terms, "prof")
        return [each.get(DOUBLE).is_success for each in (colleague, student)]

    assert who(1, 2) == [True, False]
    assert who(1, 2, cap=1) == [False, False]
    assert colleague.put(
        f"/api/teaching/courses/{theirs}/unlisted", json={"problems": ["double"]}
    ).is_client_error
    assert who(-1, 1, cap=1) == [False, True]
    edit(pack / "001-double" / "description.md", "title:", "unlisted: true\ntitle:")
    assert who(1, 2) == [False, False]
    assert who(-2, -1, cap=1) == [True, True]
    prof.put(f"{url}/unlisted", json={"problems": ["double"]})
    assert who(-2, -1) == [False, True]
    prof.post(f"{url}/archive")
    assert [each.get(DOUBLE).is_success for each in (colleague, campus.browser())] == [True, False]


@pytest.mark.parametrize("by", ["its pack", "its front matter"])
def test_a_problem_can_be_unlisted_from_the_moment_it_is_served(host, pack, by):
    folder, version = pack / "001-double", Catalog([str(pack)]).find("double").content_hash
    if by == "its pack":
        (pack / "pack.toml").write_text("unlisted = true")
    else:
        edit(folder / "description.md", "title:", "unlisted: true\ntitle:")
    shutil.move(folder, pack.parent / "draft")
    campus = host()
    prof, ann, guest = campus.instructor(), campus.member("ann"), campus.browser()
    shutil.move(pack.parent / "draft", folder)

    def who():
        lists = [
            client.get("/api/problems").text + client.get("/").text for client in (prof, ann, guest)
        ]
        return ["double" in text for text in lists]

    assert who() == [True, False, False]
    edit(folder / "tests.json", "{", "{,")
    assert who() == [True, False, False]
    edit(folder / "tests.json", "{,", "{")
    campus.assign(opens=-2, due=-1)
    assert who() == [True, True, False]
    assert campus.server.catalog.find("double").content_hash == version


def test_a_bundled_problem_is_never_hidden(host):
    campus = host(packs=["builtin"])
    prof, guest = campus.instructor(), campus.browser()
    week = campus.assign(opens=1, due=2, problem="sigmoid")
    assert guest.get("/api/problems/sigmoid").status_code == 200
    unlisted = prof.put(
        f"/api/teaching/courses/{week.course}/unlisted", json={"problems": ["sigmoid"]}
    )
    assert "can't be hidden" in unlisted.json()["error"]


@pytest.mark.parametrize("look", [Catalog.summaries, Catalog.faults])
def test_a_view_leaves_the_whole_catalog_as_it_was(pack, look):
    (pack / "002-column-sums" / "tests.json").write_text("{")
    whole = Catalog([str(pack)])
    assert look(whole.narrowed({"pack:double": False, "pack:column-sums": False})) == []
    assert len(look(whole)) == 1
