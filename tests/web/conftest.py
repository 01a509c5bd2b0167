from contextlib import ExitStack

import httpx
import pytest

from judge.catalog.catalog import Catalog
from tests.web.campus import Campus, cheapen_hashing
from tests.web.server import Server
from tests.web.solutions import LEARN


@pytest.fixture
def serve(sandbox, pack, warm_data_dir):
    """Starts a server on the fixture pack, or on other `packs`, with the given settings.

    It is on SQLite. Where SQL or the queue is at stake, mark the test `ON_EACH_DATABASE`.
    """
    (pack / "001-double" / "learn.md").write_text(LEARN)
    with ExitStack() as stack:

        def start(packs=(pack,), **settings):
            server = Server(Catalog([str(each) for each in packs]), sandbox, **settings)
            stack.callback(server.stop)
            return server.start()

        yield start


@pytest.fixture
def visit():
    """Makes a client of a server, with a cookie jar of its own."""
    with ExitStack() as stack:
        yield lambda server: stack.enter_context(
            httpx.Client(base_url=server.url, timeout=60, trust_env=False, verify=False)
        )


@pytest.fixture
def client(serve, visit):
    return visit(serve())


@pytest.fixture
def host(sandbox, pack, warm_data_dir, monkeypatch):
    """Starts a hosted server on the fixture pack, or on other `packs`, with the given settings."""
    cheapen_hashing(monkeypatch)
    (pack / "001-double" / "learn.md").write_text(LEARN)
    with ExitStack() as stack:

        def start(packs=(pack,), **settings):
            catalog = Catalog([str(each) for each in packs])
            server = Server(catalog, sandbox, **{"hosted": True} | settings)
            stack.callback(server.stop)
            options = {"timeout": 60, "trust_env": False, "verify": False}
            return Campus(
                server.start(),
                lambda: stack.enter_context(httpx.Client(base_url=server.url, **options)),
            )

        yield start


@pytest.fixture
def campus(each_database, host):
    return host()
