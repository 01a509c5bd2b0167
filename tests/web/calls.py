"""Finds a server's routes, and calls any of them with something that fits."""

import json
import re

from fastapi.routing import iter_route_contexts

from tests.web.campus import PASSWORD, in_hours
from web.app import create_app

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
    "problem": "double",
    "problems": ["double"],
    "opens_at": in_hours(-2).isoformat(),
    "due_at": in_hours(2).isoformat(),
    "csv": "email\nnew@example.org",
    "person": 1,
    "row": 1,
    "comment": "Seen.",
    "minutes": 0,  # Too few: a mock interview would close the routes that are called after it.
}


def routes_of(server):
    return {
        (method, route.path)
        for route in iter_route_contexts(create_app(server.site).routes)
        for method in getattr(route, "methods", None) or ["GET"]
    }


def path_of(route):
    """Every id is 1: Ann's submission, token and place, and the first course and assignment."""
    name = "ann" if "learners" in route else "double"
    named = route.replace("{name}", name).replace("{kind}", "token").replace("{problem}", "double")
    return re.sub(r"{[\w:]+}", "1", named) + "/manifest.json" * (route == "/static")


def call(client, method, route):
    body = BODY | {"points": 3} if route.endswith("{problem}") else BODY
    return send(client, method, path_of(route), body if method in ("POST", "PUT") else None)


def send(client, method, path, body):
    """With those of the body's fields that the route takes, which its refusal lists."""
    options = {"headers": {"content-type": "application/json"}}
    answer = client.request(method, path, content=body and json.dumps(body), **options)
    if answer.status_code == 422 and (taken := answer.json()["error"].partition("takes only:")[2]):
        fitting = {field: body[field] for field in re.findall(r"\w+", taken) if field in body}
        return client.request(method, path, content=json.dumps(fitting), **options)
    return answer
