"""Who may use each route. A new route fails here until it is given its place."""

import json
import re

import pytest
from fastapi.routing import iter_route_contexts

from tests.web.campus import DOUBLE, PASSWORD, in_hours, submit
from web.app import create_app

# From the widest audience to the narrowest.
ROUTES = {
    "anyone": """
        GET /healthz, HEAD /healthz, GET /licences, GET /static, GET /sign-in, GET /sign-up,
        POST /api/account, POST /api/session, DELETE /api/session, GET /api/openapi.json
    """,
    "guest": """
        GET /, HEAD /, GET /problems/{name}, HEAD /problems/{name}, GET /progress, HEAD /progress,
        GET /leaderboard, GET /api/leaderboard, GET /api/problems, GET /api/problems/{name},
        POST /api/problems/{name}/run, POST /api/problems/{name}/submit,
        POST /api/problems/{name}/try, GET /api/problems/{name}/accepted,
        POST /api/problems/{name}/explain, POST /api/problems/{name}/measure,
        GET /api/problems/{name}/draft, PUT /api/problems/{name}/draft,
        DELETE /api/problems/{name}/draft/set-aside/{number},
        GET /api/problems/{name}/picture, POST /api/problems/{name}/picture,
        GET /api/problems/{name}/reference, PUT /api/problems/{name}/reference,
        PUT /api/problems/{name}/hints/{count}, GET /api/submissions,
        GET /api/submissions/{submission_id}, GET /api/progress, GET /api/export, POST /api/import,
        GET /api/site, GET /api/problems/{name}/hints, POST /api/problems/{name}/accepted/join,
        GET /problems/{name}/files/{file:path}, HEAD /problems/{name}/files/{file:path}
    """,
    "token": "GET /api/account, GET /assignments, GET /api/assignments",
    "learner": """
        GET /account, PUT /api/account, PUT /api/account/password, POST /api/account/delete,
        GET /api/account/guest-work, POST /api/account/guest-work/{guest},
        DELETE /api/account/guest-work/{guest},
        GET /api/account/{kind}s, POST /api/account/tokens, DELETE /api/account/{kind}s/{credential}
    """,
    "instructor": """
        GET /teaching, GET /teaching/new, GET /teaching/learners/{name},
        GET /teaching/assignments/{number}, GET /teaching/assignments/{number}/edit,
        GET /api/teaching/assignments/{number}/marks.csv, POST /api/teaching/assignments,
        PUT /api/teaching/assignments/{number}, DELETE /api/teaching/assignments/{number}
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
# Some of it fits every route that takes a body.
BODY = {
    "code": "def double(values):\n    raise ValueError(values)",
    "args": {"values": "[1]"},
    "revision": 0,
    "name": "nobody",
    "password": f"not {PASSWORD}",
    "new_password": PASSWORD,
    "full_name": "",
    "on_leaderboard": True,
    "label": "Laptop",
    "title": "Week 2",
    "problems": ["double"],
    "opens_at": in_hours(-2).isoformat(),
    "due_at": in_hours(-1).isoformat(),
}


def routes_of(server):
    return {
        (method, route.path)
        for route in iter_route_contexts(create_app(server.site).routes)
        for method in getattr(route, "methods", None) or ["GET"]
    }


def path_of(route):
    """Every id is 1, which is Ann's submission, her token, and the assignment."""
    name = "ann" if "learners" in route else "double"
    path = re.sub(r"{[\w:]+}", "1", route.replace("{name}", name).replace("{kind}", "token"))
    return path + "/manifest.json" * (route == "/static")


def call(client, method, route):
    return send(client, method, path_of(route), BODY if method in ("POST", "PUT") else None)


def send(client, method, path, body):
    """With those of the body's fields that the route takes, which its refusal lists."""
    options = {"headers": {"content-type": "application/json"}}
    answer = client.request(method, path, content=body and json.dumps(body), **options)
    if answer.status_code == 422 and (taken := answer.json()["error"].partition("takes only:")[2]):
        fitting = {field: body[field] for field in re.findall(r"\w+", taken) if field in body}
        return client.request(method, path, content=json.dumps(fitting), **options)
    return answer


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
        ["learner", "instructor"]
    )
    assert not [
        path for _, path in routes_of(campus.server) if re.search("sign|account|session", path)
    ]
    assert "Sign in" not in campus.browser().get("/").text


@pytest.mark.parametrize("role", ROUTES)
def test_each_role_reaches_its_routes_and_nothing_of_anothers(host, role):
    campus = host(guests=role != "anyone", registration="closed")
    ann = campus.store.accounts.create("ann", "hash")
    script = campus.browser()
    token = campus.store.credentials.make_token(ann, "Ann's secret")
    script.headers["authorization"] = f"Bearer {token}"
    campus.assign()
    assert submit(script, ANNS_CODE).json()["id"] == 1
    script.put(f"{DOUBLE}/draft", json={"code": ANNS_CODE, "revision": 0})
    anns_work = script.get("/api/export").json()
    client = {
        "token": lambda: campus.script_of(campus.member("bob")),
        "learner": lambda: campus.member("bob"),
        "instructor": campus.instructor,
    }.get(role, campus.browser)()

    ranks = list(ROUTES)
    for method, route in sorted(AUDIENCE, key=lambda each: each == ("DELETE", "/api/session")):
        answer = call(client, method, route)
        may = ranks.index(role) >= ranks.index(AUDIENCE[method, route])
        assert answer.status_code < 500, (method, route)
        assert is_turned_away(answer) is not may, (method, route)
        reads_her_code = may and route == "/teaching/learners/{name}"
        assert re.findall(SECRETS, answer.text) == ["s secret"] * reads_her_code, (method, route)
    assert script.get("/api/export").json() == anns_work


def test_text_that_no_database_can_hold_is_the_callers_mistake(campus):
    prof = campus.instructor()
    campus.assign()
    for route in (
        "POST /api/session",
        "POST /api/account",
        "PUT /api/account",
        "POST /api/account/tokens",
        "POST /api/teaching/assignments",
    ):
        for text in ("a\0b", "a\ud800b"):
            field = {"POST /api/session": "name"}.get(route, "full_name")
            body = BODY | {field: text, "label": text, "title": text, "password": text * 5}
            answer = send(prof, *route.split(), body)
            assert answer.status_code in (400, 403), route
    for path in ("/teaching/learners/a%00b", "/teaching/learners/prof?problem=a%00b"):
        assert prof.get(path).status_code < 500


def test_every_route_that_reads_a_body_refuses_an_unknown_field(host):
    prof = host().instructor()
    without_fields = "/api/import|/hints/|/reference|/guest-work/"
    for method, route in AUDIENCE:
        if method in ("POST", "PUT") and not re.search(without_fields, route):
            answer = prof.request(method, path_of(route), json={"points": 10})
            assert answer.status_code == 422, route
            assert "points: There is no such field" in answer.json()["error"], route
