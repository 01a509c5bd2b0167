"""The OpenAPI document describes what the routes and the problem's page really give."""

import json
import re
import subprocess
import sys

import pytest
from jinja2 import UndefinedError
from jsonschema import Draft202012Validator
from pydantic import ValidationError

from judge.catalog.catalog import Catalog
from judge.client.public import public_problem
from judge.models.public import PublicProblem
from tests.web.campus import DOUBLE, submit
from tests.web.solutions import RIGHT
from web.openapi import openapi_document
from web.pages import render

WRONG_SUMS = "def column_sums(rows, scale):\n    return [sum(c) / scale for c in zip(*rows)]"


def validate(value, schema):
    components = openapi_document(hosted=True)["components"]
    Draft202012Validator(schema | {"components": components}).validate(value)


def check(answer, status):
    method, path = answer.request.method.lower(), answer.request.url.path
    [operation] = [
        item[method]
        for route, item in openapi_document(hosted=True)["paths"].items()
        if method in item and re.fullmatch(re.sub(r"{\w+}", "[^/]+", route), path)
    ]
    assert answer.status_code == status, path
    declared = operation["responses"].get(str(status)) or operation["responses"]["default"]
    validate(answer.json(), declared["content"]["application/json"]["schema"])


def test_a_learners_replies_are_as_documented(campus, pack):
    ann = campus.member("ann")
    campus.assign()
    check(submit(ann, "def double(values):\n    return {'\\ud800': float('nan')}"), 200)
    check(submit(ann, RIGHT), 200)
    check(ann.post(f"{DOUBLE}/try", json={"code": RIGHT, "args": {"values": "[1]"}}), 200)
    check(ann.post("/api/problems/column-sums/explain", json={"code": WRONG_SUMS}), 200)
    check(ann.post(f"{DOUBLE}/explain", json={"code": RIGHT}), 403)
    check(ann.post(f"{DOUBLE}/accepted/join", json={"code": ""}), 200)
    check(ann.put(f"{DOUBLE}/draft", json={"code": "one", "revision": 0}), 200)
    check(ann.put(f"{DOUBLE}/draft", json={"code": "two", "revision": 0}), 409)
    check(ann.post("/api/import", json=ann.get("/api/export").json()), 200)
    for part in ("", "/draft", "/accepted", "/hints", "/reference"):
        check(ann.get(DOUBLE + part), 200)
    for path in ("site", "problems", "submissions", "submissions/1", "progress", "assignments"):
        check(ann.get(f"/api/{path}"), 200)
    (pack / "002-column-sums" / "tests.json").write_text("{")
    check(ann.get("/api/problems/column-sums"), 503)

    embedded = re.search(r'id="problem-data">(.*?)</script>', ann.get("/problems/double").text)
    validate(json.loads(embedded[1]), {"$ref": "#/components/schemas/ProblemPage"})


def test_every_route_declares_its_reply():
    undeclared = [
        path
        for path, item in openapi_document(hosted=True)["paths"].items()
        for operation in item.values()
        for status, reply in operation["responses"].items()
        if status < "300" and not reply.get("content", {}).get("application/json", {}).get("schema")
    ]
    assert undeclared == [path for path in openapi_document(hosted=True)["paths"] if ".csv" in path]


def test_the_command_prints_what_a_hosted_site_serves(host, tmp_path, monkeypatch):
    campus = host()
    monkeypatch.setenv("MLJUDGE_DATABASE_URL", "not a database")
    printed = subprocess.check_output([sys.executable, "-m", "web.openapi"], cwd=tmp_path)
    assert json.loads(printed) == campus.browser().get("/api/openapi.json").json()


def test_a_personal_site_documents_no_accounts():
    paths = openapi_document(hosted=False)["paths"]
    assert ("/api/problems" in paths, "/api/account" in paths) == (True, False)


@pytest.mark.parametrize("secret", ["hidden", "reference", "checker", "hints", "mistakes"])
def test_the_public_problem_has_no_place_for_a_secret(pack, secret):
    problem = Catalog([str(pack)]).find("double")
    with pytest.raises(ValidationError, match="Extra inputs are not permitted"):
        PublicProblem.of(public_problem(problem), **{secret: getattr(problem, secret)})


def test_a_template_fails_on_an_undefined_name():
    with pytest.raises(UndefinedError):
        render._templates.from_string("{{ titel }}").render(title="Double")
