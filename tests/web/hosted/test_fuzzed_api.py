"""Schemathesis against the test's own server: whatever is sent, the answer is JSON and no 5xx."""

from inspect import getclosurevars

import pytest
import schemathesis
from fastapi.routing import iter_route_contexts
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.web.hosted.campus import submit
from tests.web.solutions import RIGHT
from web.app import create_app

EXAMPLES = 8
# Random names and ids find nothing, so half of the calls are aimed at what exists.
REAL = {"name": "double", "number": 1, "submission_id": 1, "count": 1, "kind": "token"}


def describe(app):
    """FastAPI's description, with the bodies that `json_body` reads out of its sight."""
    document = app.openapi()
    paths = {path: item for path, item in document["paths"].items() if path.startswith("/api/")}
    for route in iter_route_contexts(app.routes):
        for dependency in route.dependant.dependencies if route.path in paths else ():
            if model := getclosurevars(dependency.call).nonlocals.get("model"):
                (method,) = route.methods
                content = {"application/json": {"schema": model.model_json_schema()}}
                paths[route.path][method.lower()]["requestBody"] = {
                    "required": True,
                    "content": content,
                }
    anything = {"content": {"application/json": {"schema": {"type": "object"}}}}
    paths["/api/import"]["post"]["requestBody"] = anything
    return document | {"paths": paths}


@pytest.mark.filterwarnings(
    "ignore:Duplicate Operation ID", "ignore:Do not use the `random` module"
)
def test_no_request_makes_the_api_fail(campus):
    prof = campus.instructor()
    campus.assign()
    submit(prof, RIGHT)
    schema = schemathesis.openapi.from_dict(describe(create_app(campus.server.site)))
    operations = [each.ok() for each in schema.get_all_operations()]
    succeeded = set()

    # Deleting comes last, and signing out after that.
    for operation in sorted(operations, key=lambda o: (o.method == "delete", "session" in o.path)):

        @settings(
            max_examples=EXAMPLES,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(
            st.one_of([operation.as_strategy(generation_mode=m) for m in GenerationMode]),
            st.booleans(),
        )
        def send(case, at_random):
            if not at_random:
                case.path_parameters = {k: REAL.get(k, v) for k, v in case.path_parameters.items()}
            # A sign-up that works would replace the instructor's session.
            cookies = (
                {} if case.path == "/api/account" and case.method == "POST" else dict(prof.cookies)
            )
            answer = case.call(base_url=campus.server.url, cookies=cookies)
            assert answer.status_code < 500
            if answer.status_code >= 400:
                assert answer.json()["error"]
            else:
                succeeded.add(case.operation.label)

        send()
    assert {"POST /api/problems/{name}/submit", "PUT /api/account"} <= succeeded
