import re
import shutil

from tests.databases import ON_EACH_DATABASE
from tests.web.solutions import RIGHT, edit


@ON_EACH_DATABASE
def test_a_page_follows_an_edit_to_its_problem(client, pack):
    assert "times two" in client.get("/problems/double").text
    edit(pack / "001-double" / "description.md", "times two", "multiplied by two")
    assert "multiplied by two" in client.get("/problems/double").text

    shutil.copytree(pack / "001-double", pack / "003-twice")
    assert 'href="/problems/twice"' in client.get("/").text


@ON_EACH_DATABASE
def test_a_broken_problem_shows_its_fault_while_the_others_work(client, pack):
    tests = pack / "002-column-sums" / "tests.json"
    edit(tests, "[4, 6]},", "[4, 6]}")
    fault = "pack/002-column-sums/tests.json:"

    assert fault in client.get("/").text
    page = client.get("/problems/column-sums")
    assert (page.status_code, fault in page.text) == (503, True)
    result = client.post("/api/problems/2/submit", json={"code": RIGHT}).json()
    assert (result["verdict"], fault in result["message"]) == ("judge_error", True)
    assert client.post("/api/problems/1/submit", json={"code": RIGHT}).json()["passed"] == 5

    edit(tests, "[4, 6]}", "[4, 6]},")
    assert client.get("/problems/column-sums").status_code == 200


def test_two_packs_with_one_slug_each_get_an_address(serve, visit, pack):
    other = shutil.copytree(pack, pack.with_name("other"))
    client = visit(serve([pack, other]))

    asked = client.get("/problems/double")
    choices = re.findall(r'href="(/problems/[^"]+)"', asked.text)
    assert asked.status_code == 409
    assert [client.get(link).status_code for link in choices] == [200, 200]
    links = set(re.findall(r'href="(/problems/[^"]+)"', client.get("/").text))
    assert len(links) == 4
    assert {client.get(link).status_code for link in links} == {200}


def test_an_unknown_problems_page_links_to_what_may_be_meant(client):
    assert 'href="/problems/double"' in client.get("/problems/duoble").text
    assert "mljudge list" not in client.get("/problems/zebra").text


def test_a_problem_may_build_on_a_bundled_one(serve, visit, pack):
    edit(pack / "001-double" / "description.md", "title:", "builds_on: [sigmoid]\ntitle:")
    page = visit(serve([pack, "builtin"])).get("/problems/double").text
    assert '<a href="/problems/sigmoid">Sigmoid that never overflows</a>' in page


def test_an_empty_pack_says_how_to_begin(serve, visit, tmp_path):
    (empty := tmp_path / "empty").mkdir()
    assert "mljudge new" in visit(serve([empty])).get("/").text


def test_peoples_text_stays_text(client, pack):
    markup = "</script><b>bold</b>"
    edit(pack / "001-double" / "description.md", "Double a list", f"'{markup}'")
    client.put("/api/problems/double/draft", json={"code": markup, "revision": 0})
    for path in ("/", "/problems/double", "/problems/<b>bold", "/<b>bold"):
        page = client.get(path, headers={"cookie": "mljudge_theme=<b>"}).text
        assert "bold" in page
        assert "<b>" not in page


def test_assets_are_compressed_and_cached_for_good(client):
    page = client.get("/problems/double").text
    for url in re.findall(
        r'<(?:script type="module" src|link rel="stylesheet" href)="(.+?)"', page
    ):
        headers = client.get(url).headers
        assert re.fullmatch(r"/static/\w+-\w{8}\.(js|css)", url)
        assert headers["content-encoding"] == "gzip"
        assert "immutable" in headers["cache-control"]
    assert "/static/problem-" in page


def test_the_notices_cover_what_is_bundled(client):
    notices = client.get("/licences").text
    for package in ("@codemirror/view", "@lezer/python", "katex", "@fontsource-variable/inter"):
        assert f"\n{package} " in notices


def test_a_page_says_what_each_case_runs_and_what_may_be_used(serve, visit):
    client = visit(serve(packs=["builtin"]))
    assert "<code>model = Perceptron(" in client.get("/problems/perceptron-class").text
    page = client.get("/problems/linear-programming-classifier").text
    assert "array maths and scipy.optimize.linprog.</li>" in page
    assert "What each case runs" not in page


def test_the_last_problem_of_a_track_offers_the_next_track(serve, visit):
    page = visit(serve(packs=["builtin"])).get("/problems/train-and-score").text
    assert 'href="/problems/matrix-vector-product"' in page
    assert "Next track: Classics" in page
