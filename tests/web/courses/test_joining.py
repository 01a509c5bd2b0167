import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest

from judge.store import joining
from tests.web.campus import DOUBLE, PASSWORD, in_hours, sign_up, submit
from tests.web.solutions import RIGHT, WRONG
from tests.web.test_commands import mljudge


def join(client, **body):
    return client.post("/api/courses/join", json=body)


def test_a_link_works_once_even_where_registration_is_closed(each_database, host):
    campus = host(registration="closed")
    prof = campus.instructor()
    course = campus.course_of(prof)
    secret = campus.invite(prof, course, name="Zoë", email="zoe@example.org")
    assert all("Zoë" in campus.browser().get(f"/join/{secret}").text for _ in range(2))
    assert "another's" in join(prof, invitation=secret).json()["error"]
    assert sign_up(campus.browser(), "prof", invitation=secret).status_code == 409
    assert sign_up(campus.browser(), "eve", invitation=secret[:-1]).status_code == 403

    def race(name):
        return sign_up(campus.browser(), name, invitation=secret).status_code

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(race, ["aa", "bb", "cc", "dd"])) == [201, 403, 403, 403]
    [place] = campus.store.places.learners(course)
    assert [each.name for each in campus.store.accounts.all()] == [place.username, "prof"]
    assert campus.browser().get(f"/join/{secret}").status_code == 403
    again = prof.post(f"/api/teaching/courses/{course}/links", json={"people": [place.id]})
    assert "has joined" in again.json()["error"]


def test_a_link_ends_when_it_is_replaced_or_old_or_its_role_changes(host, monkeypatch):
    campus = host()
    prof, ann = campus.instructor(), campus.member("ann")
    url = f"/api/teaching/courses/{campus.course_of(prof)}"
    person = prof.post(f"{url}/people", json={"name": "Ann"}).json()["id"]

    def link():
        [made] = prof.post(f"{url}/links", json={"people": [person]}).json()["links"]
        return made["url"].rpartition("/")[2]

    replaced, as_a_learner = link(), link()
    assert prof.post(f"{url}/links", json={}).json()["links"] == []
    assert join(ann, invitation=replaced).status_code == 403
    prof.put(f"{url}/people/{person}", json={"role": "instructor"})
    assert join(ann, invitation=as_a_learner).status_code == 403
    with monkeypatch.context() as patch:
        patch.setattr(joining, "LINK_LASTS", timedelta())
        assert join(ann, invitation=link()).status_code == 403
    assert join(ann, invitation=link()).json()["role"] == "instructor"


def test_a_code_cannot_be_guessed_or_used_to_get_round_a_cap(campus):
    prof, ann, second = campus.instructor(), campus.member("ann"), campus.member("ann2")
    course = campus.course_of(prof)
    url = f"/api/teaching/courses/{course}"
    assert join(ann, code="-").status_code == 403
    code = prof.post(f"{url}/code").json()["code"]
    assert join(ann, code=f" {code.lower().replace('-', '')} ").json()["status"] == "enrolled"

    campus.assign(cap=1, course=course)
    assert join(second, code=code).json()["status"] == "waiting"
    assert (submit(second, RIGHT).status_code, second.get("/api/assignments").json()) == (404, [])
    [waiting] = [each for each in prof.get(f"{url}/people").json() if each["status"] == "waiting"]
    prof.put(f"{url}/people/{waiting['id']}", json={"status": "removed"})
    assert "removed" in join(second, code=code).json()["error"]
    prof.put(f"{url}/people/{waiting['id']}", json={"status": "enrolled"})
    assert second.get(DOUBLE).status_code == 200

    guesser = campus.member("eve")
    assert [join(guesser, code=f"{n}").status_code for n in range(10)] == [403] * 10
    assert join(guesser, code=code).status_code == 429


def test_a_roster_keeps_out_a_second_account_that_came_before_the_exam(campus):
    prof, early, ann, second = campus.instructor(), *map(campus.member, ("early", "ann", "ann2"))
    course = campus.course_of(prof)
    url = f"/teaching/courses/{course}"
    code = prof.post(f"/api{url}/code").json()["code"]
    assert join(early, code=code).json()["status"] == "enrolled"
    link = campus.invite(prof, course, login="ann")
    assert [join(each, code=code).json()["status"] for each in (ann, second)] == ["waiting"] * 2
    assert join(ann, invitation=link).json()["status"] == "enrolled"

    exam = campus.assign(cap=1, course=course)
    assert [each.get(DOUBLE).status_code for each in (ann, second)] == [200, 404]
    pages = (url, f"/teaching/assignments/{exam.id}", f"{url}/people")
    assert ["Not on the roster" in prof.get(each).text for each in pages] == [True] * 3
    prof.post(f"/api{url}/roster", json={"csv": "Login\nann", "apply": True, "remove_absent": True})
    assert ["Not on the roster" in prof.get(each).text for each in pages] == [False] * 3
    assert early.get(DOUBLE).status_code == 404


def test_an_account_made_during_an_exam_waits_in_a_course_that_takes_everyone(each_database, host):
    campus = host()
    prof, exam = campus.instructor(), campus.assign(cap=1)
    ann, second, third, guest = campus.member("ann"), *(campus.browser() for _ in range(3))
    assert [submit(ann, WRONG).status_code for _ in range(2)] == [200, 403]
    for client, name in ((second, "ann2"), (third, "ann3")):
        assert sign_up(client, name).status_code == 201
    assert [submit(each, RIGHT).status_code for each in (second, guest)] == [404, 404]
    assert "has to admit you" in second.get("/assignments").text
    assert "ann2" not in prof.get(f"/api/teaching/assignments/{exam.id}/marks.csv").text

    url = f"/teaching/courses/{exam.course}"
    assert "Admit all 2" in prof.get(f"{url}/people").text
    ids = {each["username"]: each["id"] for each in prof.get(f"/api{url}/people").json()}
    other = campus.course_of(prof)
    prof.post(f"/api/teaching/courses/{other}/admit", json={"people": [ids["ann3"]]})
    prof.post(f"/api{url}/admit", json={"people": [ids["ann2"], 10**30]})
    assert [submit(each, RIGHT).status_code for each in (second, third)] == [200, 404]


@pytest.mark.parametrize(
    ("terms", "unlisted_by", "status"),
    [
        ({}, None, "enrolled"),
        ({}, "the course", "waiting"),
        ({}, "the pack", "waiting"),
        ({"cap": 1, "opens": 1, "due": 2}, None, "enrolled"),
        ({"cap": 1, "opens": -2, "due": -1}, "the pack", "enrolled"),
    ],
)
def test_only_an_open_exam_makes_a_newcomer_wait(pack, host, terms, unlisted_by, status):
    if unlisted_by == "the pack":
        (pack / "pack.toml").write_text("unlisted = true")
    campus = host()
    week, ann = campus.assign(**terms), campus.browser()
    if unlisted_by == "the course":
        campus.store.courses.set_unlisted(week.course, week.problems)
    sign_up(ann, "ann")
    assert [each["status"] for each in ann.get("/api/courses").json()] == [status]


def test_last_terms_course_is_no_way_into_this_terms_exam(campus):
    prof, second = campus.instructor(), campus.member("second")
    old, new = campus.course_of(prof), campus.course_of(prof)
    code = prof.post(f"/api/teaching/courses/{old}/code").json()["code"]
    veteran = campus.enrol(prof, old, "veteran")
    campus.assign(-9, -8, course=old)
    campus.assign(course=new)
    assert veteran.get(DOUBLE).status_code == 200
    campus.assign(cap=1, course=new)
    assert veteran.get(DOUBLE).status_code == 404
    assert join(second, code=code).json()["status"] == "waiting"


def test_the_operator_erases_what_is_kept_of_a_deleted_account(each_database, host):
    campus = host()
    prof, week = campus.instructor(), campus.assign()
    for name in ("ann", "bob"):
        submit(campus.member(name), RIGHT)
        mljudge("account", "delete", name, "--yes")
    submit(campus.member("ann"), RIGHT)  # Someone else, who took the name.
    assert "Erased ann" in mljudge("account", "erase-marks", "Ann", "--yes")
    left = campus.store.places.learners(week.course)
    assert [(each.username, bool(each.account)) for each in left] == [("ann", True), ("bob", False)]
    changes = prof.get(f"/api/teaching/courses/{week.course}/changes").json()
    assert [each["place"] for each in changes] == [each.id for each in left]


def test_work_done_before_joining_counts_and_is_recorded(host, published):
    campus = host()
    prof, ann = campus.instructor(), campus.member("ann")
    week = campus.assign(course=campus.course_of(prof))
    assert submit(ann, RIGHT).json()["assignments"] == []
    join(ann, code=prof.post(f"/api/teaching/courses/{week.course}/code").json()["code"])
    [change] = ann.get(f"/api/assignments/{week.id}/changes").json()
    assert (change["points"], change["made_by"]) == (1, "ann")


def test_a_deleted_account_leaves_its_marks_and_its_attempts_but_no_code(campus):
    prof = campus.instructor()
    course = campus.course_of(prof, "Autumn")
    ann, week = campus.enrol(prof, course, "ann"), campus.assign(cap=2, course=course)
    submit(ann, WRONG)
    submit(ann, RIGHT)
    sheet = f"/api/teaching/assignments/{week.id}/marks.csv"
    marks = prof.get(sheet).text
    assert "marks that you have earned stay with the staff of Autumn" in ann.get("/account").text
    assert ann.post("/api/account/delete", json={"password": PASSWORD}).status_code == 200

    assert prof.get(sheet).text == marks
    [place] = campus.store.places.learners(course)
    page = prof.get(f"/teaching/assignments/{week.id}/people/{place.id}?problem=pack:double").text
    assert ("Account deleted" in page, "def double" in page) == (True, False)
    made = prof.post(f"/api/teaching/courses/{course}/links", json={"people": [place.id]}).json()
    sign_up(ann, "anew", invitation=made["links"][0]["url"].rpartition("/")[2])
    assert submit(ann, RIGHT).status_code == 403


def test_a_site_is_one_course_until_it_has_a_second(campus):
    prof, early = campus.instructor(), campus.member("early")
    week = campus.assign()
    later, colleague = campus.member("later"), campus.member("colleague", is_instructor=True)
    sheet = f"/api/teaching/assignments/{week.id}/marks.csv"
    assert colleague.get(sheet).status_code == 200
    mljudge("account", "role", "colleague", "learner")
    assert (colleague.get(sheet).status_code, "colleague" in prof.get(sheet).text) == (403, True)

    second = campus.course_of(prof)
    counts = [len(c.get("/api/assignments").json()) for c in (early, later, campus.member("last"))]
    assert counts == [1, 1, 0]
    url = f"/api/teaching/courses/{second}"
    assert "only one" in prof.put(url, json={"takes_everyone": True}).json()["error"]
    [own] = prof.get(f"{url}/people").json()
    leaving = prof.put(f"{url}/people/{own['id']}", json={"status": "removed"})
    assert "needs an instructor" in leaving.json()["error"]

    mljudge("account", "role", "prof", "learner")
    assert prof.get(url).status_code == 403
    mljudge("account", "role", "later", "instructor", "--course", second)
    assert (later.get(url).status_code, later.get(sheet).status_code) == (200, 404)


def test_an_archived_course_keeps_its_marks_and_takes_nobody_and_no_change(campus):
    prof, ann, week = campus.instructor(), campus.member("ann"), campus.assign(title="Finals")
    url, marks = f"/api/teaching/courses/{week.course}", f"/api/teaching/assignments/{week.id}"
    code = prof.post(f"{url}/code").json()["code"]
    link = campus.invite(prof, week.course, name="Bob")
    submit(ann, RIGHT)
    assert "“Finals” has not closed" in prof.post(f"{url}/archive").json()["error"]
    campus.store.assignments.change(week, replace(week, due_at=in_hours(0)), "prof")
    export = prof.get(f"{url}/gradebook.csv").text
    assert prof.post(f"{url}/archive").json()["archived"]

    bob = campus.member("bob")
    assert [join(bob, code=code).status_code, join(bob, invitation=link).status_code] == [403, 403]
    assert prof.get(f"{url}/gradebook.csv").text == export
    assert ann.get("/assignments").text.split('id="archived"')[1].count("Finals") == 1
    person = prof.get(f"{url}/people").json()[0]["id"]
    pages = [url + end for end in ("", "/people", f"/people/{person}", "/settings")]
    for page in (*pages, f"{marks}/extensions", f"{marks}/people/{person}"):
        offered = re.findall('data-request="(.*?)"', prof.get(page.removeprefix("/api")).text)
        assert offered == [f"DELETE {url}/archive"], page
    terms = {"title": "New", "problems": ["double"]}
    terms |= {"opens_at": in_hours(1).isoformat(), "due_at": in_hours(2).isoformat()}
    refused = [
        prof.post("/api/teaching/assignments", json=terms | {"course": week.course}),
        prof.post(f"{url}/code"),
        prof.post(f"{marks}/extensions", json={"person": 1, "due_at": terms["due_at"]}),
    ]
    assert [each.status_code for each in refused] == [409] * 3
    current = campus.course_of(prof)
    assert prof.post("/api/teaching/assignments", json=terms).json()["course"] == current
    assert not prof.delete(f"{url}/archive").json()["archived"]
    assert prof.post(f"{url}/code").status_code == 200
