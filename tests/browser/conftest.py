"""A browser against a real server. A console error or a request to another host fails the test."""

import os
import re
import shutil
from collections import defaultdict
from contextlib import ExitStack, suppress
from functools import cache, partial
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from judge.catalog.catalog import Catalog
from judge.errors import UserError
from tests.browser.learner import Learner
from tests.browser.profile import DESKTOP, PATIENCE_MS, Profile
from tests.web.server import Server
from tests.web.solutions import LEARN

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
# Both browsers would start a new process for most pages.
FLAGS += ["--disable-site-isolation-trials", "--process-per-site", "--in-process-gpu"]
# No page lives long enough to repay optimising its code or tidying its memory.
V8_FLAGS = "--no-turbofan --no-maglev --min-semi-space-size=32 --initial-old-space-size=256"
PREFERENCES = {
    "fission.autostart": False,
    "dom.ipc.processCount": 1,
    "dom.ipc.keepProcessesAlive.web": 1,
    "dom.ipc.processPrelaunch.enabled": False,
    "ui.prefersReducedMotion": 1,
    # Firefox would do all this beside a page's own work.
    "browser.cache.disk.enable": False,
    "browser.chrome.site_icons": False,
    "browser.pagethumbnails.capturing_disabled": True,
    "browser.sessionhistory.max_total_viewers": 0,
    "browser.translations.enable": False,
    "extensions.webcompat.enable_interventions": False,
    "extensions.webcompat.enable_shims": False,
    "places.history.enabled": False,
    "reader.parse-on-load.enabled": False,
    "layout.frame_rate": 20,
    "ui.caretBlinkTime": 0,
    # As for V8.
    "javascript.options.asyncstack": False,
    "javascript.options.ion": False,
    "javascript.options.mem.gc_allocation_threshold_mb": 300,
    "javascript.options.mem.gc_compacting": False,
    "javascript.options.mem.nursery.min_kb": 16384,
}
PROGRAMS = {
    # The shell draws no window around a page, which halves the work of a test.
    "chromium": ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox", "firefox-esr"),
}
LAUNCH_OPTIONS = {
    "chromium": {"args": [*FLAGS, f"--js-flags={V8_FLAGS}"]},
    # This channel drives the system's own Firefox, over WebDriver BiDi.
    "firefox": {"channel": "moz-firefox", "firefox_user_prefs": PREFERENCES},
}
MOST_SPARES = 2  # For a test of two people.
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
def _spares_by_browser(launch):
    return defaultdict(list)


@pytest.fixture
def spares(_spares_by_browser, browser):
    """Earlier tests' wiped profiles, all for one address. A cache halves the work of a test."""
    return _spares_by_browser[browser]


@pytest.fixture
def browser(request, launch):
    """Chromium, or each in turn for a test marked `IN_EACH_BROWSER`."""
    return launch(getattr(request, "param", "chromium"))


@pytest.fixture
def serve(sandbox, catalog, warm_data_dir, spares):
    """Starts a server on the bundled problems, or on `packs`, with the given settings."""
    with ExitStack() as stack:

        def start(*packs, **settings):
            problems = Catalog([str(pack) for pack in packs]) if packs else catalog
            server = Server(problems, sandbox, **settings)
            stack.callback(server.stop)
            if spares:
                with suppress(UserError):  # The port is taken.
                    return server.start(urlsplit(spares[0].url).port)
            return server.start()

        yield start


@pytest.fixture
def browse(browser, spares, serve):  # It asks for `serve` so that tabs close before servers.
    """Opens a browser on a server, with nothing stored. Unless `cold`, it may have a cache.

    Options are those of Playwright's `new_context`.
    """
    profiles, unusual, allowed = [], [], []

    def has_spare_for(url):
        return spares and spares[0].url == url

    def start(server, *, cold=False, viewport=DESKTOP, color_scheme="light", **options):
        if has_spare_for(server.url) and not (cold or options):
            profile = spares.pop()
        else:
            profile = Profile(browser, server.url, **options)
        profiles.append(profile)
        if options:
            unusual.append(profile)
        return Learner(partial(profile.open_tab, viewport, color_scheme), server, allowed)

    yield start
    complaints = []
    for profile in reversed(profiles):
        is_wanted = len(spares) < MOST_SPARES and (not spares or has_spare_for(profile.url))
        if is_wanted and profile not in unusual and profile.wipe():
            spares.append(profile)
        else:
            profile.close()
        complaints += profile.complaints
        profile.complaints.clear()
    assert [text for text in complaints if not any(re.search(ok, text) for ok in allowed)] == []


@pytest.fixture
def learner(browse, serve):
    """A learner on the bundled problems."""
    return browse(serve())


@pytest.fixture
def newcomer(browse, serve, pack):
    """A learner on the fixture pack, with no page open."""
    (pack / "001-double" / "learn.md").write_text(LEARN)
    return browse(serve(pack))


@pytest.fixture
def small(newcomer):
    """A learner on the fixture pack, with its first problem open."""
    return newcomer.open("double")
