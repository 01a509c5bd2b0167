"""The list page's filters and pages."""

import re
import shutil

import pytest

from judge.catalog.catalog import Catalog
from tests.support import edit
from web.pages.listing import PAGE_SIZE, SHORT_LIST
from web.pages.search import search

COUNT = PAGE_SIZE + 30


@pytest.fixture
def large(pack):
    for number in range(3, COUNT + 1):
        shutil.copytree(pack / "001-double", pack / f"{number:03}-copy-{number}")
    return pack


def numbers_on(response):
    return [int(number) for number in re.findall(r'class="node">(\d+)<', response.text)]


def settled(numbers):
    """Without the problems that came after these searches were written, which may match better."""
    return [number for number in numbers if number <= 70]


def test_a_large_pack_comes_in_pages_and_is_searched_whole(large, client):
    first = client.get("/")
    assert numbers_on(first) == list(range(1, PAGE_SIZE + 1))
    assert 'href="/?page=2"' in first.text
    for page in ("2", "99"):
        assert numbers_on(client.get(f"/?page={page}")) == list(range(PAGE_SIZE + 1, COUNT + 1))
    assert numbers_on(client.get("/?page=-x")) == numbers_on(first)
    assert numbers_on(client.get(f"/?q=COPY-{COUNT}+lists")) == [COUNT]
    assert numbers_on(client.get("/?category=Matrices")) == [2]
    assert 'href="/?difficulty=easy&amp;page=2"' in client.get("/?difficulty=easy").text


def test_a_search_stays_text(client):
    page = client.get("/", params={"q": '"><script>'}).text
    assert '"><script>' not in page
    assert "No problem matches" in page


def test_an_edit_in_a_large_pack_reaches_its_page_at_once_and_the_list_soon(large):
    catalog = Catalog([str(large)])
    catalog.summaries()
    for number in (COUNT - 1, COUNT):
        description = large / f"{number}-copy-{number}" / "description.md"
        description.write_text(description.read_text().replace("Double a list", "Edited"))
        if number < COUNT:
            assert catalog.find(str(number)).title == "Edited"
    catalog.summaries()
    assert catalog.summaries()[-1].title == "Edited"


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("normalization", [63]),
        ("nearest neighbor", [44, 58]),
        ("nearest neighbou", [44, 58]),
        ("standardise", [1, 28]),
        ("regularized", [11]),
        ("tokenizers", [69]),
        ("sequence labeling", [54]),
        ("optimizer", [62]),
        ("tfidf", [68]),
        ("knn", [44]),
        ("kmeans", [24]),
        ("auto-grad", [61]),
        ("Naïve Bayes text", [17]),
        ("confusion matrices", [40]),
        ("random forests", [51]),
        ("bounding box", [67]),
        ("fit_line", [6]),
        ("#20", [20]),
        ("2", [2]),
        ("perceptron", [13, 36]),
        ("max", [66, 67]),
        ("classics", [29, 30, 31, 32, 33, 34, 35]),
    ],
)
def test_a_search_puts_what_was_meant_first(catalog, query, best):
    found = settled(problem.number for problem in search(catalog.summaries(), query))
    assert found[: len(best)] == best


@pytest.mark.parametrize("query", ["#2000", "???", "perceptron zebra"])
def test_a_search_finds_nothing_that_was_not_asked_for(catalog, query):
    assert search(catalog.summaries(), query) == []


def test_the_best_match_leads_the_list_whatever_its_track(serve, visit):
    client = visit(serve(packs=["builtin"]))
    assert settled(numbers_on(client.get("/", params={"q": "kernel regression"})))[0] == 43
    assert settled(numbers_on(client.get("/", params={"q": "gradient"})))[:2] == [52, 4]
    assert numbers_on(client.get("/", params={"q": "#20"})) == [20]


def test_tracks_come_in_the_packs_order_with_who_they_are_for(pack, client):
    edit(pack / "002-column-sums/description.md", "title:", "track: First\ntitle:")
    (pack / "tracks.toml").write_text('[[track]]\ntitle = "First"\naudience = "For <you>."')
    page = client.get("/")
    assert numbers_on(page) == [2, 1]
    assert page.text.count("For &lt;you&gt;.") == 1


def test_the_home_page_shows_tracks_and_sends_a_beginner_to_the_first(pack, serve, visit):
    for number in range(3, SHORT_LIST + 2):
        shutil.copytree(pack / "001-double", pack / f"{number:03}-copy-{number}")
    edit(pack / "009-copy-9/description.md", "title:", "track: A & B\ntitle:")
    (pack / "tracks.toml").write_text('[[track]]\ntitle = "A & B"')
    client = visit(serve())
    home = client.get("/")
    assert numbers_on(home) == []
    assert re.findall(r'/([\w-]+)">\s*Start:', home.text) == ["copy-9", "copy-9", "double"]
    assert re.search(r">A &amp; B</a>\s*<span[^>]*>Begin here", home.text)
    whole, first, _ = re.findall(r'href="(/\?[^"]+)"', home.text)
    assert numbers_on(client.get(first)) == [9]
    assert len(numbers_on(client.get(whole))) == SHORT_LIST + 1
