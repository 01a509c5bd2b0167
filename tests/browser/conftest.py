"""A browser against a real server. A console error or a request to another host fails the test."""

import os
import re
import shutil
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from judge.catalog.catalog import Catalog
from tests.browser.learner import Learner
from tests.web.server import Server
from tests.web.solutions import LEARN

PATIENCE_MS = 30_000
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
PROGRAMS = {
    # The shell draws no window around a page, which halves the work of a test.
    "chromium": ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox", "firefox-esr"),
}
LAUNCH_OPTIONS = {
    "chromium": {"args": FLAGS},
    # This channel drives the system's own Firefox, over WebDriver BiDi.
    "firefox": {"channel": "moz-firefox", "firefox_user_prefs": {"ui.prefersReducedMotion": 1}},
}
IN_EACH_BROWSER = pytest.mark.parametrize("browser", PROGRAMS, indirect=True)


@pytest.fixture(scope="module")
def browser(request):
    """Chromium, or each in turn for a test marked `IN_EACH_BROWSER`.

    For one module, because Playwright holds this thread's event loop while it is open.
    """
    name = getattr(request, "param", "chromium")
    variable = f"MLJUDGE_{name.upper()}"
    found = os.environ.get(variable) or next(filter(None, map(shutil.which, PROGRAMS[name])), None)
    if not found:
        pytest.skip(f"Needs {name.title()}: put it on PATH, or set {variable} to its path.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright[name].launch(executable_path=found, **LAUNCH_OPTIONS[name])


@pytest.fixture
def serve(sandbox, catalog, warm_data_dir):
    """Starts a server on the bundled problems, or on a `pack`, with the given settings."""
    with ExitStack() as stack:

        def start(pack=None, **settings):
            server = Server(Catalog([str(pack)]) if pack else catalog, sandbox, **settings)
            stack.callback(server.stop)
            return server.start()

        yield start


@pytest.fixture
def browse(browser, serve):  # It asks for `serve` so that browsers close before their servers.
    """Opens a new browser on a server. Options are those of Playwright's `new_context`."""
    contexts, complaints, allowed = [], [], []

    def start(server, **options):
        usual = {"viewport": {"width": 1440, "height": 900}}
        if browser.browser_type.name == "chromium":
            usual["reduced_motion"] = "reduce"
        context = browser.new_context(base_url=server.url, **usual | options)
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)

        def check_request(request):
            if urlsplit(request.url).netloc not in ("", urlsplit(server.url).netloc):
                complaints.append(f"A request to {request.url}")

        context.on("request", check_request)
        context.on("console", lambda line: line.type == "error" and complaints.append(line.text))
        context.on("weberror", lambda failure: complaints.append(str(failure.error)))
        return Learner(context.new_page(), server, allowed)

    yield start
    for context in contexts:
        context.close()
    assert [text for text in complaints if not any(re.search(ok, text) for ok in allowed)] == []


@pytest.fixture
def learner(browse, serve):
    """A learner on the bundled problems."""
    return browse(serve())


@pytest.fixture
def small(browse, serve, pack):
    """A learner on the fixture pack, with its first problem open."""
    (pack / "001-double" / "learn.md").write_text(LEARN)
    return browse(serve(pack)).open("double")
