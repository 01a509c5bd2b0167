"""No markup in a problem's text reaches a page."""

from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.markdown import render
from tests.support import SEEDED

TAGS = "a blockquote br code details div em h1 h2 hr li ol p pre span strong summary ul"
TABLE_TAGS = "table tbody td th thead tr"
HOSTILE = [
    "<script>alert(1)</script>",
    "<img src=x onerror=alert(1)>",
    "[click](javascript:alert(1))",
    "[click](JaVaScRiPt&#58;alert(1))",
    "<javascript:alert(1)>",
    "[click](data:text/html,x)",
    '[click](/x "a\\" onclick=\\"alert(1)")',
    "![tracker](https://example.org/pixel.png)",
    "![![inner](//example.org/a.png)](https://example.org/b.png)",
    "[![badge](https://example.org/a.png)](https://example.org)",
    "$<script>x</script>$",
    "a $$</span><script>x</script>$$ b",
    "$$\n\\text{</div><script>x</script>}\n$$",
    '$$\nx\n$$ (" onclick="x)',
    '::: answer " onclick="x <script>\ntext\n:::',
    '```"><script>\ncode\n```',
    "| <b> |\n|---|\n| <i> |",
]


class Inspector(HTMLParser):
    def handle_starttag(self, tag, attrs):
        assert tag in f"{TAGS} {TABLE_TAGS}".split()
        assert dict(attrs).keys() <= {"class", "href", "title", "start"}
        assert not dict(attrs).get("href", "").lower().startswith(("javascript:", "data:"))


@pytest.mark.parametrize("text", HOSTILE)
def test_hostile_text_stays_text(text):
    html = render(text)
    assert html
    Inspector().feed(html)


@settings(SEEDED, max_examples=150)
@given(st.lists(st.sampled_from([*HOSTILE, "$", "$$", "\n", "\n\n", "`", "> ", "- ", "\\"])))
def test_hostile_text_stays_text_in_any_combination(pieces):
    Inspector().feed(render("".join(pieces)))


def test_maths_is_left_whole_for_katex():
    assert '<span class="math inline">a_i * b_i * c &lt; 1</span>' in render("$a_i * b_i * c < 1$")
    assert '<div class="math block">\nx \\\\ y\n</div>' in render("$$\nx \\\\ y\n$$")
    assert '<span class="math block">x</span>' in render("So $$x$$ holds.")


def test_dollars_in_code_or_escaped_are_not_maths():
    assert "math" not in render("`$x$` costs \\$1 or \\$2")


def test_an_image_that_is_not_given_is_a_link():
    html = render('![a *b*](https://example.org/a.png "T") ![c](c.png)', {"a.png": "/a"})
    assert html == (
        '<p>!<a href="https://example.org/a.png" title="T">a <em>b</em></a> '
        '!<a href="c.png">c</a></p>\n'
    )


def test_an_answer_is_folded():
    html = render("::: answer\nThe *median*.\n:::")
    assert html.startswith('<details class="answer"><summary>')
    assert html.endswith("<p>The <em>median</em>.</p>\n</details>\n")
