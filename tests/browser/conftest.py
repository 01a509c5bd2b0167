"""A browser against a real server. A console error or a request to another host fails the test."""

import os
import re
import shutil
from contextlib import ExitStack, suppress
from functools import cache
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from judge.catalog.catalog import Catalog
from judge.errors import UserError
from tests.browser.learner import Learner
from tests.browser.tab import PATIENCE_MS, Tab
from tests.web.server import Server
from tests.web.solutions import LEARN

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
# Both browsers would start a new process for most pages.
FLAGS += ["--disable-site-isolation-trials", "--process-per-site"]
PREFERENCES = {
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.keepProcessesAlive.web": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "ui.prefersReducedMotion": 1,
}
PROGRAMS = {
    # The shell draws no window around a page, which halves the work of a test.
    "chromium": ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox", "firefox-esr"),
}
LAUNCH_OPTIONS = {
    "chromium": {"args": FLAGS},
    # This channel drives the system's own Firefox, over WebDriver BiDi.
    "firefox": {"channel": "moz-firefox", "firefox_user_prefs": PREFERENCES},
}
IN_EACH_BROWSER = pytest.mark.parametrize(
    "browser",
    # Firefox is slow to start, so one worker takes all of its tests.
    ["chromium", pytest.param("firefox", marks=pytest.mark.xdist_group("firefox"))],
    indirect=True,
)


@pytest.fixture(scope="package")
def launch():
    """For this folder only, because Playwright holds this thread's event loop while it is open."""

    @cache
    def launched(name):
        variable = f"MLJUDGE_{name.upper()}"
        on_path = filter(None, map(shutil.which, PROGRAMS[name]))
        if not (found := os.environ.get(variable) or next(on_path, None)):
            pytest.skip(f"Needs {name.title()}: put it on PATH, or set {variable} to its path.")
        return playwright[name].launch(executable_path=found, **LAUNCH_OPTIONS[name])

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield launched


@pytest.fixture(scope="package")
def spare_tabs(launch):
    """For each browser, the wiped tab of an earlier test. Its cache halves the work of the next."""
    return {}


@pytest.fixture
def browser(request, launch):
    """Chromium, or each in turn for a test marked `IN_EACH_BROWSER`."""
    return launch(getattr(request, "param", "chromium"))


@pytest.fixture
def serve(sandbox, catalog, warm_data_dir, browser, spare_tabs):
    """Starts a server on the bundled problems, or on `packs`, with the given settings."""
    with ExitStack() as stack:

        def start(*packs, **settings):
            problems = Catalog([str(pack) for pack in packs]) if packs else catalog
            server = Server(problems, sandbox, **settings)
            stack.callback(server.stop)
            if spare := spare_tabs.get(browser):
                with suppress(UserError):  # The port is taken.
                    return server.start(urlsplit(spare.url).port)
            return server.start()

        yield start


@pytest.fixture
def browse(browser, spare_tabs, serve):  # It asks for `serve` so that tabs close before servers.
    """Opens a browser on a server, with nothing stored. Unless `cold`, it may have a cache.

    Options are those of Playwright's `new_context`.
    """
    tabs, usual_tabs, allowed = [], [], []

    def start(server, *, cold=False, **options):
        spare = spare_tabs.get(browser)
        if spare and spare.url == server.url and not (cold or options):
            tab = spare_tabs.pop(browser)
        else:
            tab = Tab(browser, server.url, **options)
        tabs.append(tab)
        if not options:
            usual_tabs.append(tab)
        return Learner(tab.page, server, allowed)

    yield start
    complaints = []
    for tab in tabs:
        if tab in usual_tabs and browser not in spare_tabs and tab.wipe():
            spare_tabs[browser] = tab
        else:
            tab.close()
        complaints += tab.complaints
        tab.complaints.clear()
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
