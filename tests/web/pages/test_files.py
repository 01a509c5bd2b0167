"""A problem's linked files: on the site, in the terminal and in a notebook."""

from base64 import b64encode

import pytest

from judge.client.local import LocalClient
from judge.notebook.api import Judge
from judge.terminal.console import open_console
from judge.terminal.prose import prose
from tests.support import link_to

FILES = "/problems/pack:double/files"
SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>'


@pytest.fixture(autouse=True)
def folder(pack):
    link_to(
        pack / "001-double",
        "![A plot](./img/a%20b.svg) [rows](rows.csv#top) [page](a.html) [secret](tests.json)",
        {"img/a b.svg": SVG, "rows.csv": "1,2", "a.html": "<p>", "unlinked.txt": "canary"},
    )
    return pack / "001-double"


def test_the_statement_the_hints_and_the_lesson_lead_to_the_files(client, folder):
    (folder / "learn.md").write_text("## Hint\n![h](h.png)\n## Lesson\n![l](l.png)")
    link_to(folder, "", {"h.png": "hint", "l.png": "lesson"})
    page = client.get("/problems/1").text
    assert f'<img src="{FILES}/img/a%20b.svg" alt="A plot" />' in page
    assert f'<a href="{FILES}/rows.csv#top">rows</a>' in page
    assert f'<img src="{FILES}/l.png"' in page
    assert client.get(f"{FILES}/h.png").status_code == 404  # Until its hint is open.
    assert f"{FILES}/h.png" in client.put("/api/problems/double/hints/1").json()["hints"][0]
    texts = [client.get(f"{FILES}/{name}").text for name in ("img/a%20b.svg", "h.png", "l.png")]
    assert texts == [SVG, "hint", "lesson"]


def test_no_file_can_run_script(client):
    for name, kind, disposition in [
        ("img/a%20b.svg", "image/svg+xml", "inline"),
        ("a.html", "application/octet-stream", "attachment"),
    ]:
        headers = client.get(f"{FILES}/{name}").headers
        assert headers["content-type"] == kind
        assert headers["content-disposition"].startswith(disposition)
        assert headers["content-security-policy"].startswith("sandbox; default-src 'none';")
        assert headers["x-content-type-options"] == "nosniff"


def test_nothing_else_is_served(client):
    names = "tests.json TESTS.JSON unlinked.txt img img/%2E%2E/solution.py %2E%2E%2Fpack.toml %00"
    assert {client.get(f"{FILES}/{name}").status_code for name in names.split()} == {404}
    assert client.get("/problems/column-sums/files/rows.csv").status_code == 404


def test_edits_show_at_once(client, folder):
    url, file = f"{FILES}/img/a%20b.svg", folder / "img/a b.svg"
    assert client.get(url).text == SVG
    file.write_text("new")
    assert client.get(url).text == "new"
    file.unlink()
    file.symlink_to(folder / "solution.py")
    assert client.get(url).status_code == 404


def test_a_file_is_as_closed_as_its_page(serve, host, visit):
    stranger = visit(serve(token="sesame"))
    assert stranger.get(f"{FILES}/rows.csv").status_code == 401
    campus = host(guests=False)
    page, file = (campus.browser().get(url) for url in ("/problems/double", f"{FILES}/rows.csv"))
    assert file.status_code == page.status_code != 200
    assert campus.member("ada").get(f"{FILES}/rows.csv").text == "1,2"


def test_the_terminal_gives_the_path(pack, folder, capsys):
    with LocalClient([str(pack)]) as client:
        problem = client.find("double")
        open_console().print(prose(problem.statement, client.files(problem)))
    shown = "".join(capsys.readouterr().out.split())
    assert f"Aplot({folder}/img/ab.svg)rows({folder}/rows.csv)" in shown


def test_a_notebook_embeds_images_and_gives_paths(pack, folder):
    with Judge([pack]) as judge:
        statement = judge.show("double")
    assert f'src="data:image/svg+xml;base64,{b64encode(SVG.encode()).decode()}"' in statement.html
    assert f"rows ({folder}/rows.csv)" in statement.html
    assert f"rows.csv: {folder}/rows.csv" in repr(statement)


def test_a_notebook_on_a_site_gives_the_sites_urls(host):
    campus = host()
    member = campus.member("ada")
    token = member.post("/api/account/tokens", json={"label": "notebook"}).json()["token"]
    with Judge(server=campus.server.url, token=token) as judge:
        statement = judge.show("double")
    url = statement.files["img/a b.svg"]
    assert f'<a href="{url}">A plot</a>' in statement.html
    assert member.get(url).text == SVG
