"""Which files a problem's Markdown may link to, and what its author is told of the others."""

import os

import pytest

from judge.catalog.catalog import Catalog
from judge.formats import linked
from tests.formats.deepml.questions import write_question
from tests.support import link_to

SECRETS = "solution.py tests.json proof.py mistakes.toml checker.py learn.md domain.py"
COPIES = [
    *("inputs.json", "feedback.json", "solutions/wrong/a.py", "Solutions.old/a.py"),
    *("solution.py~", "%23solution.py%23", "solution.py.bak", "solution.bak", "SOLUTION.PY"),
    *("tests%20(1).json", "Copy%20of%20solution.py", "old/tests.json", "solution.py.txt"),
    *("__pycache__/solution.cpython-311.pyc", "%73olution%2Epy", "img/../solution.py?x#y"),
]


@pytest.fixture
def folder(pack):
    return pack / "001-double"


def refusal(folder):
    catalog = Catalog([str(folder.parent)])
    assert catalog.find("double").files == []
    [fault] = catalog.faults()
    return fault


@pytest.mark.parametrize("link", SECRETS.split() + COPIES)
def test_a_secret_file_or_a_copy_of_one_is_refused(folder, link):
    link_to(folder, f"[it]({link})")
    assert "is secret" in refusal(folder).message


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("gone.png", "is not a file"),
        ("../other/a.png", "outside"),
        ("%2E%2E%2Fother/a.png", "outside"),
        ("%2Fa.png", "outside"),
        ("..%5Ca.png", "backslash"),
        ("a%00.png", "control character"),
        (".solution.py.swp", "hidden"),
        ("a" * 300 + ".png", "a" * 300),
    ],
)
def test_a_bad_link_is_told_with_its_line(folder, link, cause):
    link_to(folder, f"A paragraph\nwith ![it]({link}).")
    fault = refusal(folder)
    lines = (folder / "description.md").read_text().splitlines()
    assert (fault.file, fault.line) == ("pack/001-double/description.md", len(lines))
    assert cause in fault.message


@pytest.mark.parametrize("make_link", [os.symlink, os.link])
@pytest.mark.parametrize("problem", ["001-*", "002-*"])
def test_a_link_on_disk_is_refused(pack, folder, make_link, problem):
    make_link(next(pack.glob(f"{problem}/tests.json")), folder / "data.txt")
    link_to(folder, "[it](data.txt)")
    assert "symbolic or a hard link" in refusal(folder).message


def test_a_linked_folder_is_refused(tmp_path, folder):
    (tmp_path / "data.txt").write_text("canary")
    (folder / "img").symlink_to(tmp_path)
    link_to(folder, "[it](img/data.txt)")
    assert "symbolic" in refusal(folder).message


def test_a_file_that_a_secret_points_to_is_refused(folder):
    (folder / "solution.py").rename(folder / "code.py")
    (folder / "solution.py").symlink_to("code.py")
    link_to(folder, "[it](code.py)")
    assert "under another name" in refusal(folder).message


def test_names_that_only_resemble_a_secret_are_served(folder):
    names = ["domain.svg", "inputs.csv", "learning.md", "resolution.py", "two-solutions.png"]
    link_to(folder, " ".join(f"[it]({name})" for name in names), dict.fromkeys(names, ""))
    assert Catalog([str(folder.parent)]).find("double").files == names


def test_links_to_pages_and_links_in_code_are_no_faults(pack, folder):
    link_to(folder, "[a](column-sums) [b](../progress) [c](/x.y) [d](#e.f) [g](mailto:h.i)")
    link_to(folder, "`![a](gone.png)` $f[a](b.c)$ ![far](https://example.org/a.png)")
    assert Catalog([str(pack)]).faults() == []


def test_the_fault_goes_once_a_subfolder_has_the_file(pack, folder):
    (folder / "img").mkdir()
    (folder / "learn.md").write_text("## Hint\n\n![it](img/a.png)\n")
    catalog = Catalog([str(pack)])
    assert [(f.file, f.line) for f in catalog.faults()] == [("pack/001-double/learn.md", 3)]
    (folder / "img/a.png").write_text("")
    for each in (catalog, Catalog([str(pack)])):
        assert (each.faults(), each.find("double").files) == ([], ["img/a.png"])


def test_a_deep_ml_folder_serves_nothing(tmp_path):
    write_question(question := tmp_path / "deep/questions/9_other")
    link_to(question, "![it](a.png) [gone](b.png)", {"a.png": ""})
    catalog = Catalog([str(tmp_path / "deep")])
    assert (catalog.faults(), catalog.find("other").files) == ([], [])


def test_the_packages_own_files_may_be_installed_by_hard_links(tmp_path, monkeypatch):
    (cached := tmp_path / "cached.py").touch()
    (folder := tmp_path / "judge/problems/001-lab").mkdir(parents=True)
    (folder / "trainer.py").hardlink_to(cached)
    assert "hard link" in linked.objection_to_file(folder, "trainer.py")
    monkeypatch.setattr(linked, "PACKAGE_DIR", tmp_path / "judge")
    assert linked.objection_to_file(folder, "trainer.py") is None
