"""Schemathesis against the test's own server: whatever is sent, the answer is as documented."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.web.campus import submit
from tests.web.solutions import RIGHT

EXAMPLES = 8
# Random names and ids find nothing, so half of the calls are aimed at what exists.
REAL = {"name": "double", "number": 1, "submission_id": 1, "count": 1, "kind": "token"}


@pytest.mark.filterwarnings("ignore:Do not use the `random` module")
def test_no_request_makes_the_api_fail(campus):
    prof = campus.instructor()
    campus.assign()
    submit(prof, RIGHT)
    schema = schemathesis.openapi.from_dict(prof.get("/api/openapi.json").json())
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
            case.validate_response(answer, checks=[response_schema_conformance])
            if answer.status_code >= 400:
                assert answer.json()["error"]
            else:
                succeeded.add(case.operation.label)

        send()
    assert {"POST /api/problems/{name}/submit", "PUT /api/account"} <= succeeded
