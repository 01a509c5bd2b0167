"""A browser profile and its tabs, which can serve one test after another."""

from contextlib import suppress
from unittest.mock import Mock
from urllib.parse import urlsplit

from playwright.sync_api import Error

PATIENCE_MS = 30_000
DESKTOP = {"width": 1440, "height": 900}
# What these do would outlast the test.
LASTING = (
    *("add_init_script", "expose_binding", "expose_function", "on", "once", "route"),
    *("grant_permissions", "set_extra_http_headers", "set_offline"),
    *("down", "install", "set_fixed_time", "set_system_time"),
)
# As it is left, a page would save its draft: in storage, and on the next test's server.
FORGET = """isLast => {
    window.fetch = () => new Promise(() => {});
    Storage.prototype.setItem = () => {};
    sessionStorage.clear();
    if (isLast) localStorage.clear();  // No tab is left that would react to it.
}"""
# An explanation costs seconds, so a page waits for it in vain unless `Learner.want_explanations`.
HOLD_EXPLAINS = """{
    const usual = window.fetch;
    const isHeld = (url) => `${url}`.endsWith("/explain") && !window.wantsExplanations;
    window.fetch = (url, options) => (isHeld(url) ? new Promise(() => {}) : usual(url, options));
}"""


class Profile:
    """Options are those of Playwright's `new_context`."""

    def __init__(self, browser, url, **options):
        self.url = url
        self.complaints = []
        """Console errors, and requests to other hosts."""
        self._has_media = browser.browser_type.name == "chromium"
        self._context = context = browser.new_context(base_url=url, viewport=DESKTOP, **options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(HOLD_EXPLAINS)
        context.on("request", self._check_request)
        context.on("console", self._check_console)
        context.on("weberror", lambda failure: self.complaints.append(str(failure.error)))
        self._lasting = {context: _watch(context, context.clock)}
        self._blank_tabs = []

    def open_tab(self, viewport=DESKTOP, color_scheme="light"):
        page = self._blank_tabs.pop() if self._blank_tabs else self._new_tab()
        if page.viewport_size != viewport:
            page.set_viewport_size(viewport)
        if self._has_media:
            usual = {"media": "null", "forced_colors": "null", "reduced_motion": "reduce"}
            page.emulate_media(color_scheme=color_scheme, **usual)
        return page

    def wipe(self):
        """Leaves nothing of a test but the cache and blank tabs. Says whether it could."""
        used = [page for page in self._context.pages if page not in self._blank_tabs]
        if not used or self._is_changed(self._context):
            return False
        with suppress(Error):
            for page in used:
                page.evaluate(FORGET, page is used[-1])
                page.goto("about:blank")
            for page in reversed(used):
                if self._is_changed(page):
                    page.close()
                else:
                    page.mouse.move(0, 0)
                    self._blank_tabs.append(page)
            self._context.clear_cookies()
            return True
        return False

    def close(self):
        self._context.close()

    def _new_tab(self):
        page = self._context.new_page()
        self._lasting[page] = _watch(page, page.keyboard, page.mouse)
        return page

    def _is_changed(self, part):
        return part not in self._lasting or any(each.called for each in self._lasting[part])

    def _check_request(self, request):
        if urlsplit(request.url).netloc not in ("", urlsplit(self.url).netloc):
            self.complaints.append(f"A request to {request.url}")

    def _check_console(self, line):
        if line.type == "error":
            self.complaints.append(line.text)


def _watch(*parts):
    """Their `LASTING` methods, which from now on note that they were called."""
    methods = [(part, name) for part in parts for name in LASTING if hasattr(part, name)]
    for part, name in methods:
        setattr(part, name, Mock(wraps=getattr(part, name)))
    return [getattr(part, name) for part, name in methods]
