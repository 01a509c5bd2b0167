import gc
import os
import shutil
import signal
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest

from judge.catalog.catalog import Catalog
from judge.grading.grade import grade
from judge.sandbox.inside.huge_pages import use_huge_pages
from judge.sandbox.start import start_sandbox
from judge.store.store import Store
from tests.compiled_sql import share_compiled_sql
from tests.databases import copy_of, template

FIXTURE_PACK = Path(__file__).parent / "pack"
CACHES = ("catalog", "answers")
# These hold the longest tests, and those that wait the most. Begun late, they leave a core idle.
FIRST = (
    "tests/verify/test_bundled.py",
    "tests/queue/test_kills.py",
    "tests/browser",
    "tests/verify",
    "tests/web",
)

# A full collection scans all that the suite has imported, and at Python's usual pace
# that takes a tenth of the time.
gc.set_threshold(200_000, 30)
# A script's background job ignores Ctrl-C, and so would the commands that tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)
share_compiled_sql()


def pytest_addoption(parser):
    about = "The back end on which tests/sandbox tries PyTorch, in place of the usual one."
    parser.addoption("--torch-back-end", choices=["seccomp", "process"], help=about)


def pytest_xdist_auto_num_workers():
    """A test spends about half of its time waiting for a browser, a server or a child."""
    return 2 * os.cpu_count()


def pytest_testnodeready(node):
    """Compiles the bundled problems while the workers collect, or each would do it at once."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MLJUDGE_DATA_DIR", str(node.config._tmp_path_factory.getbasetemp()))
        Catalog().summaries()


@pytest.hookimpl(tryfirst=True)  # xdist reads the groups in its own hook.
def pytest_collection_modifyitems(items):
    for item in items:
        # PyTorch's fork server takes seconds to start, so one worker takes all that need it.
        if "torch" in item.nodeid and not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group("torch"))
    items.sort(key=lambda item: [not item.nodeid.startswith(path) for path in FIRST])


def pytest_collection_finish():
    gc.freeze()
    if sys.platform == "linux":
        use_huge_pages()  # With so much imported, Python runs a twentieth faster on them.


def pytest_sessionfinish():
    gc.freeze()  # Or pytest would scan what is left several times over, for seconds.


@pytest.fixture(scope="session")
def share_caches(tmp_path_factory):
    """Links a data folder to the compiled problems and computed answers of the whole run.

    Each is stored with the version of its problem, so no test can get another's by mistake.
    """
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    def share(folder):
        folder.mkdir(mode=0o700, exist_ok=True)
        for name in CACHES:
            (shared / name).mkdir(exist_ok=True)
            (folder / name).symlink_to(shared / name)

    return share


@pytest.fixture(scope="session", autouse=True)
def _sessions_data_dir(tmp_path_factory, share_caches):
    """Fixtures that outlive a test must not reach the real data folder either."""
    share_caches(folder := tmp_path_factory.mktemp("data"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MLJUDGE_DATA_DIR", str(folder))
        for name in ("MLJUDGE_SANDBOX", "MLJUDGE_DATABASE_URL", "MLJUDGE_REPOSITORY_URL"):
            patch.delenv(name, raising=False)
        patch.delenv("MLJUDGE_SERVER", raising=False)  # Nor a real site.
        patch.delenv("MLJUDGE_TOKEN", raising=False)
        # Or each command that a test starts would compile the whole package again.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        # On tiny arrays, a library's threads only fight the other tests.
        patch.setenv("OMP_NUM_THREADS", "1")
        patch.setenv("OPENBLAS_NUM_THREADS", "1")
        yield folder


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    monkeypatch.setenv("MLJUDGE_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    Store(file := tmp_path_factory.mktemp("database") / "mljudge.db").close()
    return file


@pytest.fixture
def shared_caches(data_dir, share_caches):
    share_caches(data_dir)


@pytest.fixture
def warm_data_dir(data_dir, shared_caches, empty_database):
    """The data folder after a first start: it has the tables, and the shared caches."""
    shutil.copy(empty_database, data_dir)


@pytest.fixture(scope="session")
def sandbox():
    with start_sandbox() as started:
        yield started


@pytest.fixture(scope="session", autouse=True)
def _lend_the_sandbox(_sessions_data_dir, sandbox):
    """Calls in this process get the one that is running, unless they ask for another kind."""

    def lend():
        return start_sandbox() if "MLJUDGE_SANDBOX" in os.environ else nullcontext(sandbox)

    with pytest.MonkeyPatch.context() as patch:
        for module in ("judge.client.local", "judge.cli.rejudge"):
            patch.setattr(f"{module}.start_sandbox", lend)
        yield


@pytest.fixture(scope="session")
def catalog():
    return Catalog()


@pytest.fixture(scope="session")
def double():
    return Catalog([str(FIXTURE_PACK)]).find("double")


@pytest.fixture(scope="session")
def column_sums():
    return Catalog([str(FIXTURE_PACK)]).find("column-sums")


@pytest.fixture(scope="session")
def submit(sandbox, double):
    return lambda code, problem=double: grade(sandbox, problem, code, hidden=True)


@pytest.fixture
def pack(tmp_path):
    """A copy of the fixture pack, free to edit."""
    return Path(shutil.copytree(FIXTURE_PACK, tmp_path / "pack"))


@pytest.fixture
def published(monkeypatch):
    """The fixture pack counts as the bundled one, so guests have its problems in an assignment."""
    monkeypatch.setattr("judge.courses.visibility.BUILTIN", "pack")


@pytest.fixture(scope="session")
def _postgres_template():
    with template() as name:
        yield name


@pytest.fixture
def postgres(_postgres_template, monkeypatch):
    """Points MLJUDGE_DATABASE_URL at a database of the test's own, and gives that address."""
    with copy_of(_postgres_template) as url:
        monkeypatch.setenv("MLJUDGE_DATABASE_URL", url)
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def each_database(request):
    """Runs a test twice, and `Store()` opens another kind of database each time."""
    if request.param == "postgres":
        request.getfixturevalue("postgres")
    return request.param


@pytest.fixture
def store(each_database, warm_data_dir):
    with Store() as opened:
        yield opened
