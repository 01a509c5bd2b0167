"""Code is never lost."""

import json
import re

from playwright.sync_api import expect

from tests.browser.conftest import IN_EACH_BROWSER
from tests.web.solutions import RIGHT, WRONG

pytestmark = IN_EACH_BROWSER

DRAFT = "problems/double/draft"


def test_code_survives_an_instant_reload_and_a_closed_tab(small):
    small.write("# before the reload")
    small.page.reload()
    small.expect_code("# before the reload")

    small.write("# before closing")
    later = small.new_tab()
    small.page.close()
    later.open("double").expect_code("# before closing")
    later.expect_status("Saved")
    assert later.api(DRAFT)["code"] == "# before closing"
    assert later.page.evaluate("localStorage.length") == 0


def test_a_reload_that_overtakes_the_last_save_still_shows_it(small):
    early = small.page.request.get(small.page.url)
    small.write("# saved while the page loaded")
    small.expect_status("Saved")
    small.page.route(small.page.url, lambda route: route.fulfill(response=early))
    small.page.reload()
    small.expect_code("# saved while the page loaded")


def test_code_survives_a_stopped_server(small):
    small.allow_console_error("ERR_CONNECTION")
    small.server.stop()
    small.write(RIGHT)
    small.click("Submit")
    expect(small.results).to_contain_text("The server can't be reached")
    expect(small.show("History")).to_contain_text("The server can't be reached")
    small.expect_status("Saved in this browser only")

    later = small.new_tab()
    small.page.close()
    small.server.start()
    later.open("double").expect_code(RIGHT)
    later.expect_status("Saved")
    assert later.api(DRAFT)["code"] == RIGHT


def test_saving_resumes_by_itself_and_a_lost_answer_is_no_conflict(small):
    small.allow_console_error("status of 409")
    small.lose_next_answer("/draft")
    small.write("# first")
    small.expect_status("Saved in this browser only")
    small.write("# second")
    small.expect_status("Saved")
    assert small.api(DRAFT)["code"] == "# second"


def test_two_tabs_never_overwrite_each_other(small):
    small.allow_console_error("status of 409")
    other = small.new_tab().open("double")

    def clash(first, second):
        small.write(first)
        small.expect_status("Saved")
        other.write(second)
        other.expect_status("Two versions")
        assert small.api(DRAFT)["code"] == first

    clash("# first tab", "# second tab")
    other.page.reload()
    other.expect_status("Two versions")
    other.click("Compare")
    expect(other.page.locator("#comparison .cm-deletedLine")).to_have_text("# second tab")
    expect(other.page.locator("#comparison .cm-changedLine")).to_have_text("# first tab")
    other.click("Close")
    other.click("Use the other")
    other.expect_code("# first tab")
    other.expect_status("Saved")

    clash("# first again", "# second again")
    other.click("Keep this one")
    other.expect_status("Saved")
    assert small.api(DRAFT)["code"] == "# second again"

    small.page.evaluate("dispatchEvent(new Event('focus'))")
    small.expect_code("# second again")
    small.click("Undo")
    small.expect_code("# first again")


def test_the_other_version_is_taken_as_it_is_now(small):
    small.allow_console_error("status of 409")
    other = small.new_tab().open("double")
    small.write("# first tab")
    small.expect_status("Saved")
    other.write("# second tab")
    other.expect_status("Two versions")
    small.write("# first tab, and more")
    small.expect_status("Saved")

    other.click("Use the other")
    other.expect_code("# first tab, and more")
    other.expect_status("Saved")


def test_an_unsent_draft_with_no_record_of_its_base_opens(small):
    backup = {"code": "# unsent", "sent": None, "revision": 0, "time": 1}
    key = f"mljudge:draft:{small.api('problems/double')['key']}/1-2"
    small.page.evaluate("entry => localStorage.setItem(...entry)", [key, json.dumps(backup)])
    small.open("double").expect_code("# unsent")
    small.expect_status("Saved")
    assert small.api(DRAFT)["code"] == "# unsent"


def test_two_tabs_closed_while_offline_both_keep_their_code(small):
    small.allow_console_error("ERR_CONNECTION")
    other, later = small.new_tab().open("double"), small.new_tab()
    small.server.stop()
    for tab, code in [(small, "# older"), (other, "# newer")]:
        tab.write(code)
        tab.expect_status("Saved in this browser only")
    other.page.close()
    small.page.close()

    small.server.start()
    later.open("double").expect_code("# newer")
    later.click("Use the other")
    later.expect_code("# older")
    later.expect_status("Saved")


def test_with_browser_storage_blocked_drafts_still_reach_the_server(newcomer):
    newcomer.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked') } })"
    )
    newcomer.open("double").write("# kept")
    newcomer.expect_status("Saved")
    assert newcomer.api(DRAFT)["code"] == "# kept"


def test_a_draft_over_the_limit_says_so_and_stays_in_the_browser(small):
    small.allow_console_error("status of 413")
    small.paste(f"# {'x' * 1000}\n" * 270)
    expect(small.page.locator("#save-status")).to_have_attribute("title", re.compile("256 kB"))
    small.page.reload()
    expect(small.editor).to_contain_text("# xxxx")


def test_a_reset_can_be_undone(small):
    small.write("# my work")
    small.click("Reset to the starter code")
    small.expect_code(small.api("problems/double")["starter"])
    small.click("Undo")
    small.expect_code("# my work")


def test_history_shows_a_diff_and_restores_with_an_undo(small):
    panel = small.show("History")
    expect(panel).to_contain_text("No submissions yet")
    small.submit(WRONG, "Wrong answer")
    small.submit(RIGHT, "Accepted")
    expect(panel.locator(".row-name")).to_have_text(["Accepted", "Wrong answer"])

    panel.get_by_text("Wrong answer").click()
    expect(panel.locator(".cm-deletedLine")).to_contain_text("value + value")
    expect(panel.locator(".cm-changedLine")).to_contain_text("value + 2")
    small.expect_code(RIGHT)

    small.click("Restore to the editor")
    small.expect_code(WRONG)
    expect(panel).to_contain_text("The same as the code in the editor")
    small.editor.press("ControlOrMeta+z")
    small.expect_code(RIGHT)


def test_a_page_from_before_an_upgrade_offers_a_reload_that_keeps_the_code(browse, serve, pack):
    small = browse(serve(pack), cold=True).open("double")
    small.allow_console_error(
        "status of 404|dynamically imported module|Loading module from .*/diff-"
    )
    small.submit(WRONG, "Wrong answer")
    small.page.route("**/static/diff-*", lambda route: route.fulfill(status=404))
    small.show("History")
    with small.page.expect_event("load"):
        small.click("Reload the page")
    small.expect_code(WRONG)
