"""A starter, a draft and a reference for each library."""

import re

from judge.sandbox.runtimes.torch import Torch
from tests.web.campus import DOUBLE
from tests.web.solutions import RIGHT

IN_TORCH = {"library": "torch"}


def codes_of(client):
    return [client.get(f"{DOUBLE}/draft", params=each).json()["code"] for each in ({}, IN_TORCH)]


def save(client, code, **library):
    assert client.put(f"{DOUBLE}/draft", json={"code": code, "revision": 0, **library}).is_success


def library_on(page):
    return re.search(r'library=(\w+)" aria-current', page.text)[1]


def test_each_library_has_its_own_draft_and_both_are_exported(campus):
    ann, bob = campus.member("ann"), campus.member("bob")
    plain, in_torch = codes_of(ann)
    assert in_torch == f"import torch\n\n\n{plain}"
    save(ann, "# one")
    save(ann, "# two", **IN_TORCH)
    save(bob, "# his own", **IN_TORCH)
    imported = bob.post("/api/import", json=ann.get("/api/export").json()).json()
    assert (imported["drafts_kept"], len(imported["notes"])) == (["pack:double"], 1)
    assert (codes_of(ann), codes_of(bob)) == (["# one", "# two"], ["# one", "# his own"])
    [aside] = bob.get(f"{DOUBLE}/draft", params=IN_TORCH).json()["set_aside"]
    assert aside["code"] == "# two"
    bob.delete(f"{DOUBLE}/draft/set-aside/{aside['id']}")
    assert bob.get(f"{DOUBLE}/draft", params=IN_TORCH).json()["set_aside"] == []


def test_the_last_submit_starts_only_its_own_librarys_editor(client):
    _, starter = codes_of(client)
    client.post(f"{DOUBLE}/submit", json={"code": RIGHT})
    assert codes_of(client) == [RIGHT, starter]


def test_the_page_keeps_to_the_last_choice_unless_the_work_is_in_the_other(client):
    assert library_on(client.get("/problems/double?library=nonsense")) == "numpy"
    save(client, "# begun")
    assert library_on(client.get("/problems/double", params=IN_TORCH)) == "torch"
    assert library_on(client.get("/problems/column-sums")) == "torch"
    assert library_on(client.get("/problems/double")) == "numpy"


def test_without_pytorch_its_page_gives_the_command(client, monkeypatch):
    monkeypatch.setattr(Torch, "is_installed", False)
    assert "make torch" not in client.get("/problems/double").text
    assert "To add it, run: make torch" in client.get("/problems/double", params=IN_TORCH).text


def test_the_reference_is_shown_in_either_library(client, pack):
    (folder := pack / "001-double/solutions/accepted").mkdir(parents=True)
    (folder / "pytorch.py").write_text("import torch\n")
    assert client.get(f"{DOUBLE}/reference", params=IN_TORCH).json()["code"] is None
    assert "def double" in client.put(f"{DOUBLE}/reference").json()["code"]
    assert client.get(f"{DOUBLE}/reference", params=IN_TORCH).json()["code"] == "import torch\n"
