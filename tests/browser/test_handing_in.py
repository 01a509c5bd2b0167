"""Pasted code, generated inputs, and custom input outside the domain."""

import re

from playwright.sync_api import expect

from judge.verify.scaffold import scaffold
from tests.web.solutions import WRONG_ON_LONG_MISSES

CLEAN = "def double(values):\n    return [2 * v for v in values]\n"
PASTED = "```python\n" + CLEAN.replace("2 *", "2\u00a0*") + "```"


def test_one_click_mends_pasted_code_while_the_editor_holds_it(small):
    mend = small.page.get_by_role("button", name="Mend it in the editor")
    small.editor.focus()
    small.page.keyboard.press("ControlOrMeta+a")
    small.paste(PASTED)
    small.click("Submit")
    expect(mend).to_be_visible()
    mend.click()
    small.expect_code(CLEAN)
    expect(mend).to_be_hidden()

    small.show("History").locator("summary").click()
    small.click("See the result")
    expect(small.verdict).to_have_text("Syntax error")
    expect(mend).to_be_hidden()
    small.click("Undo")
    expect(mend).to_be_visible()

    small.show("Custom input")
    small.click("Run this input")
    mend.click()
    small.expect_code(CLEAN)
    small.click("Run this input")
    expect(small.page.locator("#custom-result")).to_contain_text("agrees with the reference")


def test_generated_inputs_have_a_row_and_other_inputs_are_told_apart(browse, serve, tmp_path):
    learner = browse(serve(scaffold(tmp_path / "course", "misses").parent)).open("misses")
    count = learner.api("problems/misses")["generated_count"]
    expect(learner.results).to_contain_text(f"hidden cases and {count} generated inputs.")

    learner.submit(WRONG_ON_LONG_MISSES, "Wrong answer")
    row = learner.results.locator(".generated-inputs li")
    expect(row).to_have_text(f"{count} generated inputsWrong answer")
    expect(learner.results.locator(".hidden-cases")).not_to_contain_text("generated")
    expect(learner.results.locator(".counterexample h3")).to_have_text(re.compile("^An input"))

    panel = learner.show("Custom input")
    panel.get_by_label("actual").fill("[5000]")
    panel.get_by_label("predicted").fill("[1]")
    learner.click("Run this input")
    expect(panel.locator(".callout-title")).to_have_text("Nothing to compare with")
    expect(panel.locator(".callout")).to_contain_text("outside what the problem promises")
    expect(panel.locator(".answers .label")).to_have_text(["Your answer"])
