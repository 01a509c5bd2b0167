from playwright.sync_api import expect

from tests.formats.deepml.questions import META, SPREAD, write_checkout, write_question


def test_a_question_is_read_and_solved_in_the_browser(browse, serve, tmp_path):
    pack = write_checkout(tmp_path / "checkout")
    write_question(pack / "questions/2_mistaken", tests=[("print(spread([[1, 2]]))", "[2]")])
    learner = browse(serve(pack)).open("2_mistaken")
    expect(learner.page.locator(".statement blockquote")).to_contain_text("fails its own tests")

    learner.open("7_row-spread")
    expect(learner.page.locator(".statement blockquote")).to_have_count(0)
    page = learner.page
    statement = page.locator(".statement")
    expect(statement.locator("h1")).to_have_text(META["title"])
    expect(statement.locator(".katex")).to_have_count(4)
    expect(statement.locator(".katex-display")).to_have_count(2)
    expect(statement).to_contain_text('<script>document.title = "taken"</script>')
    expect(statement.locator("script, b, [href^=javascript]")).to_have_count(0)
    expect(statement.get_by_role("link", name="walkthrough")).to_have_attribute(
        "href", META["video"]
    )
    expect(page.locator("#contributors")).to_have_text("<i>First</i>, Second")
    expect(page.locator("#examples pre").first).to_have_text("print(spread([[1, 4], [2, 2.5]]))")
    expect(page.get_by_role("tab")).to_have_text(
        ["Problem", "Lesson", "Reference", "History", "Results"]
    )

    learner.submit("def spread(rows):\n    return [3, 0.25]", "Wrong answer")
    expect(learner.results.locator(".got mark").first).to_have_text("0.25")
    expect(page.get_by_role("button", name="Use as custom input")).to_have_count(0)
    assert learner.accessibility_faults() == []
    learner.submit(SPREAD, "Accepted")
    expect(learner.show("Lesson").locator(".katex")).to_have_count(1)
