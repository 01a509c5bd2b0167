"""What a learner does in one tab, in the tests' words."""

from pathlib import Path

from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "web/frontend/node_modules/axe-core/axe.min.js"
ONE_GESTURE_MS = 750
# In Firefox, Playwright's `insert_text` goes round the editor and `route.fetch` loses the body.
PASTE = """(editor, text) => {
    const paste = new Event("paste", { bubbles: true, cancelable: true });
    editor.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => text } }));
}"""
LOSE_NEXT_ANSWER = """ending => {
    const usual = window.fetch;
    window.fetch = async (url, options) => {
        const answer = await usual(url, options);
        if (!url.endsWith(ending)) return answer;
        window.fetch = usual;
        throw new TypeError("The answer was lost.");
    };
}"""

# A rule's impact is fixed, so the milder rules need not run.
FIND_FAULTS = """async ([within, only]) => {
    const grave = axe._audit.rules.filter(({ impact }) => ["serious", "critical"].includes(impact));
    const ids = new Set(only ?? grave.map(({ id }) => id));
    const rules = Object.fromEntries(
        axe.getRules().filter(({ ruleId }) => !ids.has(ruleId))
            .map(({ ruleId }) => [ruleId, { enabled: false }]),
    );
    const options = { rules, preload: false, resultTypes: ["violations"] };
    const { violations, passes } = await axe.run(within ?? document, options);
    if (passes.length === 0) throw new Error("Nothing was checked.");
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`),
    );
}"""
COLOUR_RULES = ["color-contrast", "link-in-text-block"]


class Learner:
    def __init__(self, open_tab, server, allowed_errors):
        self.page = page = open_tab()
        self._open_tab = open_tab
        self.server = server
        self._allowed_errors = allowed_errors
        self.editor = page.get_by_role("textbox", name="Your code")
        self.verdict = page.locator(".verdict h2")
        self.results = page.locator("#panel-results")

    def allow_console_error(self, pattern):
        """Chromium logs each failed request, even one that a test is about."""
        self._allowed_errors.append(pattern)

    def new_tab(self):
        return Learner(self._open_tab, self.server, self._allowed_errors)

    def open(self, problem):
        self.page.goto(f"/problems/{problem}")
        expect(self.page.locator("#save-status")).not_to_be_empty()
        return self

    def want_explanations(self):
        """Until the page is left."""
        self.page.evaluate("window.wantsExplanations = true")
        return self

    def write(self, code):
        """Paste over everything in the editor."""
        self.editor.focus()
        self.page.keyboard.press("ControlOrMeta+a")
        self.paste(code)
        self.expect_code(code)

    def paste(self, text):
        self.editor.evaluate(PASTE, text)

    def lose_next_answer(self, ending):
        """The next request to an address with this ending arrives, but its answer does not."""
        self.page.evaluate(LOSE_NEXT_ANSWER, ending)

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def show(self, tab):
        self.page.get_by_role("tab", name=tab).click()
        return self.page.get_by_role("tabpanel", name=tab)

    def submit(self, code, verdict):
        self.write(code)
        self.click("Submit")
        expect(self.verdict).to_have_text(verdict)

    def pause(self):
        """For long enough that the next click is no part of a double click."""
        self.page.wait_for_timeout(ONE_GESTURE_MS)

    def submit_again(self):
        self.pause()
        self.click("Submit")

    def expect_code(self, code):
        expect(self.editor.locator(".cm-line")).to_have_text(code.split("\n"))

    def expect_status(self, text):
        expect(self.page.locator("#save-status")).to_have_text(text)

    def api(self, path):
        return self.page.request.get(f"/api/{path}").json()

    def accessibility_faults(self, within=None, rules=None):
        """What axe-core finds serious or critical in the page as it stands, or in a part of it."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
        return self.page.evaluate(FIND_FAULTS, [within, rules])

    def accessibility_faults_in_each_theme(self):
        """A theme changes nothing but colours."""
        self.page.emulate_media(color_scheme="dark")
        in_the_dark = self.accessibility_faults(rules=COLOUR_RULES)
        self.page.emulate_media(color_scheme="light")
        return self.accessibility_faults() + [f"dark: {fault}" for fault in in_the_dark]
