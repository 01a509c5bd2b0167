import sys

import pytest

from judge.catalog.catalog import Catalog
from judge.grading.grade import grade
from judge.sandbox.start import start_sandbox
from tests.conftest import FIXTURE_PACK
from tests.support import RIGHT

CONFINED = ["landlock", "seccomp"] if sys.platform == "linux" else []


@pytest.fixture(scope="session")
def back_ends():
    """Each back end by name, started once."""
    started = {kind: start_sandbox(kind) for kind in (*CONFINED, "process")}
    yield started
    for sandbox in started.values():
        sandbox.close()


@pytest.fixture(params=CONFINED)
def confined(request, back_ends):
    return back_ends[request.param]


@pytest.fixture(params=[*CONFINED, "process"])
def back_end(request, back_ends):
    return back_ends[request.param]


@pytest.fixture(scope="session")
def double():
    return Catalog([str(FIXTURE_PACK)]).find("double")


@pytest.fixture(scope="session")
def hurried(double):
    return double.model_copy(update={"time_limit": 0.15})


@pytest.fixture
def submit(double):
    """Grades code, then makes sure that the next submission is unharmed."""

    def grade_and_follow(sandbox, code, problem=double):
        result = grade(sandbox, problem, code, hidden=True)
        assert grade(sandbox, double, RIGHT, hidden=True).verdict == "accepted"
        return result

    return grade_and_follow
