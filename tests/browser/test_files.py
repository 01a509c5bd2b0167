"""A statement's image shows, fits a phone, and runs no script."""

from playwright.sync_api import expect

from tests.support import link_to

WIDE_SVG = """<svg xmlns="http://www.w3.org/2000/svg" width="900" height="400">
<rect width="900" height="400" style="fill: lavender"/>
<path d="M40 360 860 40" stroke="navy" stroke-width="8"/>
<script>document.querySelector("rect").remove()</script></svg>"""


def test_an_image_fits_a_phone_and_runs_no_script(browse, serve, pack):
    link_to(pack / "001-double", "![A line](img/line.svg)", {"img/line.svg": WIDE_SVG})
    learner = browse(serve(pack), viewport={"width": 320, "height": 640}).open("double")
    image = learner.page.get_by_role("img", name="A line")
    expect(image).to_have_js_property("naturalWidth", 900)
    box = image.bounding_box()
    assert 200 < box["x"] + box["width"] <= 320

    learner.allow_console_error("Blocked script execution|favicon")
    learner.page.goto(image.get_attribute("src"))
    assert learner.page.evaluate("document.querySelectorAll('rect').length") == 1
