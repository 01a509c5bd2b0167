"""A tab with a profile of its own, which can serve one test after another."""

from contextlib import suppress
from unittest.mock import Mock
from urllib.parse import urlsplit

from playwright.sync_api import Error

PATIENCE_MS = 30_000
# What these do would outlast the test.
LASTING = (
    *("add_init_script", "expose_binding", "expose_function", "on", "once", "route"),
    *("emulate_media", "grant_permissions", "set_extra_http_headers", "set_offline"),
    *("set_viewport_size", "down", "install", "set_fixed_time", "set_system_time"),
)
# As it is left, a page would save its draft: in storage, and on the next test's server.
FORGET = """() => {
    window.fetch = () => new Promise(() => {});
    Storage.prototype.setItem = () => {};
    localStorage.clear();
    sessionStorage.clear();
}"""
# An explanation costs seconds, so a page waits for it in vain unless `Learner.want_explanations`.
HOLD_EXPLAINS = """{
    const usual = window.fetch;
    const isHeld = (url) => `${url}`.endsWith("/explain") && !window.wantsExplanations;
    window.fetch = (url, options) => (isHeld(url) ? new Promise(() => {}) : usual(url, options));
}"""


class Tab:
    """Options are those of Playwright's `new_context`."""

    def __init__(self, browser, url, **options):
        usual = {"viewport": {"width": 1440, "height": 900}}
        if browser.browser_type.name == "chromium":
            usual["reduced_motion"] = "reduce"
        self.url = url
        self.complaints = []
        """Console errors, and requests to other hosts."""
        self._context = context = browser.new_context(base_url=url, **usual | options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(HOLD_EXPLAINS)
        context.on("request", self._check_request)
        context.on("console", self._check_console)
        context.on("weberror", lambda failure: self.complaints.append(str(failure.error)))
        self.page = page = context.new_page()
        self._lasting = [
            _watch(part, name)
            for part in (context, page, page.clock, page.keyboard, page.mouse)
            for name in LASTING
            if hasattr(part, name)
        ]

    def wipe(self):
        """Leaves nothing of a test but the cache. Says whether that could be done."""
        if self._context.pages != [self.page] or any(each.called for each in self._lasting):
            return False
        with suppress(Error):
            self.page.evaluate(FORGET)
            self.page.goto("about:blank")
            self.page.mouse.move(0, 0)
            self._context.clear_cookies()
            return True
        return False

    def close(self):
        self._context.close()

    def _check_request(self, request):
        if urlsplit(request.url).netloc not in ("", urlsplit(self.url).netloc):
            self.complaints.append(f"A request to {request.url}")

    def _check_console(self, line):
        if line.type == "error":
            self.complaints.append(line.text)


def _watch(part, name):
    setattr(part, name, watched := Mock(wraps=getattr(part, name)))
    return watched
