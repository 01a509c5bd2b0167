import sys

import pytest

from judge.catalog.catalog import Catalog
from judge.grading.grade import grade
from judge.sandbox import session
from judge.sandbox.runtimes import RUNTIMES
from judge.sandbox.start import start_sandbox
from tests.conftest import FIXTURE_PACK
from tests.support import RIGHT

CONFINED = ["landlock", "seccomp"] if sys.platform == "linux" else []
# Without a fork server, each child would spend seconds on importing it.
ON_TORCH = ["on_torch"] if CONFINED else []


@pytest.fixture(scope="session")
def back_ends():
    """Each back end by name, started once."""
    started = {kind: start_sandbox(kind) for kind in (*CONFINED, "process")}
    yield started
    for sandbox in started.values():
        sandbox.close()


@pytest.fixture
def on_torch(sandbox, back_ends, monkeypatch, pytestconfig):
    """The usual sandbox, in which the code under test gets a child of PyTorch's fork server.

    Those are slow to fork, so `RIGHT` doesn't: the next test shows that this server is unharmed.
    """

    def runtime_for(source, _):
        return RUNTIMES["numpy" if source == RIGHT else "torch"]

    monkeypatch.setattr(session, "runtime_for", runtime_for)
    return back_ends.get(pytestconfig.getoption("torch_back_end"), sandbox)


@pytest.fixture
def confined_torch(on_torch):
    if not on_torch.confined:
        pytest.skip("The process back end has no walls.")
    return on_torch


@pytest.fixture(params=[*CONFINED, *ON_TORCH])
def confined(request, back_ends):
    name = "confined_torch" if request.param == "on_torch" else request.param
    return back_ends.get(name) or request.getfixturevalue(name)


@pytest.fixture(params=[*CONFINED, "process", *ON_TORCH])
def back_end(request, back_ends):
    return back_ends.get(request.param) or request.getfixturevalue(request.param)


@pytest.fixture(params=["sandbox", *ON_TORCH])
def each_runtime(request):
    return request.getfixturevalue(request.param)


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
