"""Schemathesis against the test's own server: whatever is sent, the answer is as documented."""

from copy import deepcopy

import pytest
import requests
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.support import SEEDED
from tests.web.campus import submit
from tests.web.solutions import RIGHT
from web.openapi import openapi_document

# One worker takes both databases, since drawing the requests is most of the work.
pytestmark = [
    pytest.mark.xdist_group("fuzzed"),
    pytest.mark.filterwarnings("ignore:Do not use the `random` module"),
]

DRAWING = settings(
    SEEDED, max_examples=8, phases=[Phase.generate], suppress_health_check=list(HealthCheck)
)
# Random names and ids find nothing, so half of the calls are aimed at what exists.
REAL = {"name": "double", "number": 1, "submission_id": 1, "count": 1, "kind": "token"}
REAL |= {"course": 1, "person": 1, "problem": "double", "interview": "latest"}


@pytest.fixture(scope="session")
def cases():
    import schemathesis  # Here, or every worker would spend time on it.

    schema = schemathesis.openapi.from_dict(deepcopy(openapi_document(hosted=True)))
    operations = [each.ok() for each in schema.get_all_operations()]
    drawn = []

    # Deleting comes last, and signing out after that. A mock interview is ended by the next route.
    for operation in sorted(operations, key=lambda o: (o.method == "delete", "session" in o.path)):
        strategies = [operation.as_strategy(generation_mode=m) for m in schemathesis.GenerationMode]

        @DRAWING
        @given(st.one_of(strategies), st.booleans())
        def draw(case, at_random):
            if not at_random:
                case.path_parameters = {k: REAL.get(k, v) for k, v in case.path_parameters.items()}
            drawn.append(case)

        draw()
    return drawn


@pytest.fixture
def session():
    with requests.Session() as opened:
        opened.trust_env = False
        yield opened


def test_no_request_makes_the_api_fail(campus, cases, session):
    from schemathesis.specs.openapi.checks import response_schema_conformance

    campus.member("ann")
    prof = campus.instructor()
    campus.assign()
    submit(prof, RIGHT)
    succeeded = set()

    for case in cases:
        # A sign-up that works would replace the instructor's session.
        signs_up = case.operation.label == "POST /api/account"
        cookies = {} if signs_up else dict(prof.cookies)
        session.cookies.clear()
        answer = case.call(campus.server.url, session=session, cookies=cookies)
        assert answer.status_code < 500, case.as_curl_command()
        case.validate_response(answer, checks=[response_schema_conformance])
        if answer.status_code >= 400:
            assert answer.json()["error"]
        else:
            succeeded.add(case.operation.label)
    assert {"POST /api/problems/{name}/submit", "PUT /api/account"} <= succeeded
