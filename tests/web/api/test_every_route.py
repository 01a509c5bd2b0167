"""Who may use each route. A new route fails here until it is given its place."""

import re

import pytest

from tests.web.calls import BODY, call, path_of, routes_of, send
from tests.web.campus import DOUBLE, in_hours, submit

COURSE, WEEK = "/teaching/courses/{course}", "/teaching/assignments/{number}"
# From the widest audience to the narrowest.
ROUTES = {
    "anyone": """
        GET /healthz, HEAD /healthz, GET /licences, GET /static, GET /sign-in, GET /sign-up,
        POST /api/account, POST /api/session, DELETE /api/session, GET /api/openapi.json,
        GET /join/{invitation}
    """,
    "guest": """
        GET /, HEAD /, GET /problems/{name}, HEAD /problems/{name}, GET /progress, HEAD /progress,
        GET /leaderboard, GET /api/leaderboard, GET /api/problems, GET /api/problems/{name},
        POST /api/problems/{name}/run, POST /api/problems/{name}/submit,
        POST /api/problems/{name}/try, GET /api/problems/{name}/accepted,
        POST /api/problems/{name}/explain, POST /api/problems/{name}/measure,
        GET /api/problems/{name}/data, GET /api/problems/{name}/data.csv,
        GET /api/problems/{name}/draft, PUT /api/problems/{name}/draft,
        DELETE /api/problems/{name}/draft/set-aside/{number},
        GET /api/problems/{name}/picture, POST /api/problems/{name}/picture,
        GET /api/problems/{name}/reference, PUT /api/problems/{name}/reference,
        PUT /api/problems/{name}/hints/{count}, GET /api/submissions,
        GET /api/submissions/{submission_id}, GET /api/progress, GET /api/export, POST /api/import,
        GET /plans, GET /plans/{plan}, GET /interviews, GET /interviews/{interview},
        GET /api/today, GET /api/practice, GET /api/problems/{name}/next, GET /api/plans,
        GET /api/plans/{plan}, PUT /api/plans/{plan}, DELETE /api/plans/{plan},
        DELETE /api/practice/{name},
        GET /api/interviews, POST /api/interviews, GET /api/interviews/{interview},
        POST /api/interviews/{interview}/end,
        POST /api/hunts, GET /hunts/{problem},
        GET /api/site, GET /api/problems/{name}/hints, POST /api/problems/{name}/accepted/join,
        GET /problems/{name}/files/{file:path}, HEAD /problems/{name}/files/{file:path}
    """,
    "token": """
        GET /api/account, GET /assignments, GET /api/assignments, GET /assignments/{number},
        GET /api/assignments/{number}/changes, GET /api/courses, POST /api/courses/join,
        GET /assignments/{number}/hunts/{problem}
    """,
    "learner": """
        GET /account, PUT /api/account, PUT /api/account/password, POST /api/account/delete,
        GET /api/account/guest-work, POST /api/account/guest-work/{guest},
        DELETE /api/account/guest-work/{guest},
        GET /api/account/{kind}s, POST /api/account/tokens, DELETE /api/account/{kind}s/{credential}
    """,
    "assistant": f"""
        GET /teaching, GET /teaching/learners/{{name}}, GET {COURSE}, GET {COURSE}/gradebook,
        GET {COURSE}/changes, GET {COURSE}/people, GET {COURSE}/people/{{person}},
        GET /api{COURSE}/assignments, GET /api{COURSE}/unlisted, GET /api{COURSE}/people,
        GET /api{COURSE}/gradebook, GET /api{COURSE}/gradebook.csv, GET /api{COURSE}/changes,
        GET {WEEK}, GET {WEEK}/summary, GET {WEEK}/extensions, GET {WEEK}/people/{{person}},
        GET /api{WEEK}, GET /api{WEEK}/marks.csv, GET /api{WEEK}/extensions,
        POST /api{WEEK}/extensions, DELETE /api{WEEK}/extensions/{{extension}}
    """,
    "instructor": f"""
        GET /teaching/new, POST /api/teaching/assignments, POST /api/teaching/courses,
        GET {COURSE}/people/import, GET {COURSE}/settings, GET /api{COURSE}, PUT /api{COURSE},
        POST /api{COURSE}/code, DELETE /api{COURSE}/code, PUT /api{COURSE}/unlisted,
        POST /api{COURSE}/roster, POST /api{COURSE}/links, POST /api{COURSE}/people,
        POST /api{COURSE}/admit, POST /api{COURSE}/archive, DELETE /api{COURSE}/archive,
        PUT /api{COURSE}/people/{{person}}, POST /api{COURSE}/people/{{person}}/match,
        GET {WEEK}/edit, PUT /api{WEEK}, DELETE /api{WEEK}, POST /api{WEEK}/restore,
        PUT /api{WEEK}/people/{{person}}/marks/{{problem}},
        DELETE /api{WEEK}/people/{{person}}/marks/{{problem}}
    """,
}
AUDIENCE = {
    tuple(route.split()): audience
    for audience, routes in ROUTES.items()
    for route in routes.split(",")
}
ANNS_CODE = "def double(values):\n    return [v + v for v in values]  # ann's secret\n"
# Her code and token's label, a hidden case, and the closed reference.
SECRETS = r"s secret|731731|424242|2 \* value"


def is_turned_away(answer):
    for_the_role = answer.status_code == 403 and re.search(
        "Only an instructor|A token", answer.text
    )
    to_sign_in = answer.headers.get("location", "").startswith("/sign-in")
    return bool(answer.status_code == 401 or for_the_role or to_sign_in)


def test_every_route_is_classified(host):
    assert routes_of(host().server) == set(AUDIENCE)


def test_a_personal_server_has_no_login(host):
    campus = host(hosted=False)
    assert {AUDIENCE[route] for route in routes_of(campus.server)}.isdisjoint(
        ["learner", "assistant", "instructor"]
    )
    assert not [
        path for _, path in routes_of(campus.server) if re.search("sign|account|session", path)
    ]
    assert "Sign in" not in campus.browser().get("/").text


def with_anns_work(campus):
    """Her script. She is in the first course, which takes everyone."""
    ann = campus.store.accounts.create("ann", "hash", full_name="Ann Ash")
    script = campus.browser()
    token = campus.store.credentials.make_token(ann, "Ann's secret")
    script.headers["authorization"] = f"Bearer {token}"
    week = campus.assign()
    campus.store.adjustments.extend(week, campus.store.places.get(1), in_hours(3), 0, "prof")
    assert submit(script, ANNS_CODE).json()["id"] == 1
    script.put(f"{DOUBLE}/draft", json={"code": ANNS_CODE, "revision": 0})
    return script


def in_order(routes):
    return sorted(routes, key=lambda each: each == ("DELETE", "/api/session"))


def course_rows(campus):
    """All that is stored of the first course."""
    store = campus.store
    weeks = store.assignments.of(1)
    adjustments = store.adjustments.extensions(weeks[0]), store.mark_changes.of(weeks)
    return store.courses.get(1), store.courses.unlisted(1), store.places.of(1), weeks, adjustments


@pytest.mark.parametrize("role", ROUTES)
def test_each_role_reaches_its_routes_and_nothing_of_anothers(host, published, role):
    campus = host(guests=role != "anyone", registration="closed")
    script = with_anns_work(campus)
    anns_work, prof = script.get("/api/export").json(), campus.instructor()
    client = {
        "token": lambda: campus.script_of(campus.member("bob")),
        "learner": lambda: campus.member("bob"),
        "assistant": lambda: campus.enrol(prof, 1, "tom", role="assistant"),
        "instructor": lambda: prof,
    }.get(role, campus.browser)()
    before = course_rows(campus)

    ranks = list(ROUTES)
    for method, route in in_order(AUDIENCE):
        answer = call(client, method, route)
        may = ranks.index(role) >= ranks.index(AUDIENCE[method, route])
        assert answer.status_code < 500, (method, route)
        assert is_turned_away(answer) is not may, (method, route)
        if may and method == "GET" and AUDIENCE[method, route] == "assistant":
            assert answer.status_code == 200, route
        reads_her_code = may and route == "/teaching/learners/{name}"
        assert re.findall(SECRETS, answer.text) == ["s secret"] * reads_her_code, (method, route)
    assert script.get("/api/export").json() == anns_work
    if role == "assistant":  # They have changed her extension, and nothing else.
        assert (course_rows(campus)[:3], course_rows(campus) != before) == (before[:3], True)


@pytest.mark.parametrize("role", ["learner", "assistant", "instructor"])
def test_a_second_courses_people_reach_nothing_of_the_first(host, role):
    campus = host()
    with_anns_work(campus)
    campus.store.courses.change(campus.store.courses.get(1), "Ann's secret", False, "prof")
    client = prof = campus.instructor()
    second = campus.course_of(prof)
    own_week = campus.assign(course=second).id
    if role != "instructor":
        client = campus.enrol(prof, second, "tom", role=role)
    before = course_rows(campus)

    # Her place, her extension and her assignment, as if they were in their own course.
    theirs = [r for r in AUDIENCE if re.search("{person}|{extension}", r[1])]
    theirs += [("GET", f"/api{COURSE}/{each}?assignment=1") for each in ("gradebook", "changes")]
    theirs += [("GET", f"/api{COURSE}/changes?person=1"), ("POST", f"/api{WEEK}/extensions")]
    mixed = [
        (method, route.replace("{course}", str(second)).replace("{number}", str(own_week)))
        for method, route in theirs
    ]
    for method, route in [*mixed, *in_order(AUDIENCE)]:
        answer = call(client, method, route)
        assert not re.search(f"{SECRETS}|Ann Ash", answer.text), (method, route)
        if re.search("/(courses|assignments|learners)/[{\\d]", route):
            assert answer.status_code in (403, 404), (method, route)
    assert course_rows(campus) == before


def test_text_that_no_database_can_hold_is_the_callers_mistake(campus):
    prof = campus.instructor()
    campus.assign()
    for route in (
        "POST /api/session",
        "POST /api/account",
        "PUT /api/account",
        "POST /api/account/tokens",
        "POST /api/teaching/assignments",
        "POST /api/teaching/courses",
        "POST /api/teaching/courses/1/people",
        "POST /api/teaching/assignments/1/extensions",
        "POST /api/courses/join",
    ):
        for text in ("a\0b", "a\ud800b"):
            field = {"POST /api/session": "name"}.get(route, "full_name")
            body = BODY | {field: text, "section": text, "person": None, "invitation": text}
            body |= {"label": text, "title": text, "password": text * 5}
            answer = send(prof, *route.split(), body)
            assert answer.status_code in (400, 403), route
    for path in ("/teaching/learners/a%00b", "/teaching/learners/prof?problem=a%00b"):
        assert prof.get(path).status_code < 500


def test_every_route_that_reads_a_body_refuses_an_unknown_field(host):
    campus = host()
    prof, _ = campus.instructor(), campus.assign()
    without_fields = "/api/import|/hints/|/reference|/guest-work/|/code|/restore|/archive|/end"
    for method, route in AUDIENCE:
        if method in ("POST", "PUT") and not re.search(without_fields, route):
            answer = prof.request(method, path_of(route), json={"marks": 10})
            assert answer.status_code == 422, route
            assert "marks: There is no such field" in answer.json()["error"], route
