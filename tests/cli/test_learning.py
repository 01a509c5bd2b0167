import json
import runpy
import shlex
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from judge.store.owners import LOCAL_OWNER
from judge.store.store import Store
from tests.cli.command import RIGHT, saved
from tests.support import edit

LEARN = """## Hint
First nudge.
## Hint
Second nudge.
## Intuition
Why is $x^2$ so?
::: answer
Because it is.
:::
"""


def test_the_list_marks_what_is_solved(mljudge):
    mljudge("submit", saved(RIGHT))
    assert "✓ 1 Double a list" in mljudge("list").stdout
    first, second = json.loads(mljudge("list", "--json").stdout)
    assert first == {
        "number": 1,
        "slug": "double",
        "title": "Double a list",
        "function": "double",
        "track": "Problems",
        "category": "Lists",
        "difficulty": "easy",
        "loop_free": False,
        "tags": [],
        "pack": "pack",
        "status": "solved",
    }
    assert second["status"] == "new"


def test_a_broken_problem_is_reported_beside_the_list(mljudge, pack):
    (pack / "002-column-sums" / "tests.json").write_text("{")
    done = mljudge("list", "--json")
    assert [problem["slug"] for problem in json.loads(done.stdout)] == ["double"]
    assert "tests.json" in done.stderr


def test_packs_add_up_and_an_ambiguous_name_is_refused(mljudge, pack):
    assert "pack:001-double" in mljudge("show", "1", packs=(pack, "builtin"), status=2).stderr


def test_show_has_the_maths_the_examples_and_the_bans(mljudge):
    assert "yᵢ = 2 xᵢ" in mljudge("show", "double").stdout
    output = mljudge("show", "column_sums").stdout
    assert "  rows      [[1, 2],\n             [3, 4]]\n" in output
    assert "numpy.einsum" in output
    assert "Builds on 1. Double a list" in output
    assert "One column" not in output


def test_start_writes_a_file_that_knows_its_problem_and_never_overwrites(mljudge):
    mljudge("start", "2")
    assert "2. Column sums" in mljudge("run", "column_sums.py", status=1).stdout
    assert "2. Column sums" in mljudge("run", "2", status=1).stdout
    assert "--pack" in mljudge("run", "column_sums.py", packs=(), status=2).stderr

    saved("my work", "column_sums.py")
    assert "left as it is" in mljudge("start", "2", status=2).stderr
    assert Path("column_sums.py").read_text() == "my work"


def test_a_packs_name_never_makes_the_header_a_coding_line(mljudge, pack):
    renamed = shutil.copytree(pack, pack.with_name("ml-coding"))
    mljudge("start", "double", packs=[renamed])
    assert "Wrong answer" in mljudge("run", "double.py", packs=[renamed], status=1).stdout


def test_start_offers_an_earlier_solution(mljudge):
    assert "no accepted code" in mljudge("accepted", "double", status=2).stderr
    code = f"# mljudge: double (pack pack)\nfrom __future__ import annotations\n{RIGHT}"
    mljudge("submit", saved(code))
    assert mljudge("accepted", "double").stdout == code

    offer = mljudge("start", "2").stdout.split("Reuse your double: ")[1].splitlines()[0]
    mljudge(*shlex.split(offer)[1:], packs=())
    assert Path("column_sums.py").read_text().endswith(f"    pass\n\n\n{RIGHT}")


def test_an_added_solution_keeps_its_helper_and_comes_once(mljudge):
    earlier = "def predict(v): return 2 * v\ndef double(values): return [*map(predict, values)]\n"
    mljudge("submit", "double", saved(earlier))
    own = b"# coding: latin-1\r\ndef predict(v): return '\xe9'\r\n"
    add = "accepted", "double", "--append-to", saved(own, "later.py")

    assert "Its predict is now predict_2." in mljudge(*add).stdout
    assert "already defines double" in mljudge(*add, status=2).stderr
    assert Path("later.py").read_bytes().startswith(own)
    joined = runpy.run_path("later.py")
    assert (joined["predict"](1), joined["double"]([1])) == ("é", [2])


def test_hints_open_one_at_a_time_and_answers_stay_folded(mljudge, pack):
    (pack / "001-double" / "learn.md").write_text(LEARN)
    first, second, third = (mljudge("hint", "double").stdout for _ in range(3))
    assert "First nudge" in first
    assert "Second nudge" not in first
    assert "Second nudge" in second
    assert third == second

    lesson = mljudge("lesson", "double").stdout
    assert "Why is x² so?" in lesson
    assert "Because" not in lesson
    assert "Because it is." in mljudge("lesson", "double", "--answers").stdout


def test_the_reference_opens_on_acceptance_or_on_request(mljudge, pack):
    assert mljudge("reference", "2", status=2).stdout == ""
    shown = mljudge("reference", "2", "--show-me").stdout
    assert shown == (pack / "002-column-sums" / "solution.py").read_text()
    mljudge("submit", saved(RIGHT))
    assert "def double" in mljudge("reference", "1").stdout
    with Store() as store:
        assert store.help.get(LOCAL_OWNER, "pack:column-sums").revealed_at
        assert not store.help.get(LOCAL_OWNER, "pack:double").revealed_at


def test_progress_moves_to_another_machine(mljudge, tmp_path, share_caches):
    mljudge("submit", saved(RIGHT))
    mljudge("export", "work.json", packs=())
    assert "left as it is" in mljudge("export", "mine.py", packs=(), status=2).stderr
    assert mljudge("export", packs=()).stdout == Path("work.json").read_text()

    share_caches(tmp_path / "there")
    there = {"MLJUDGE_DATA_DIR": str(tmp_path / "there")}
    assert "not JSON" in mljudge("import", "mine.py", packs=(), status=2, **there).stderr
    assert "New submissions: 1" in mljudge("import", "work.json", packs=(), **there).stdout
    output = mljudge("progress", **there).stdout
    assert "1 of 2 solved" in output
    assert "It builds on Double a list" in output
    assert json.loads(mljudge("progress", "--json", **there).stdout)["streak"] == 1


@pytest.mark.own_process
def test_the_shell_completes_problems_and_files(mljudge, pack):
    def complete(line):
        shell = {"COMP_WORDS": line, "COMP_CWORD": str(len(shlex.split(line)) - 1)}
        return mljudge(packs=(), _MLJUDGE_COMPLETE="complete_bash", **shell).stdout.split()

    saved(RIGHT, "sigh.py")
    assert complete("mljudge submit sig") == ["sigmoid", "sigh.py"]
    assert complete(f"mljudge show --pack {shlex.quote(str(pack))} col") == ["column-sums"]


def test_each_command_imports_all_that_it_needs(mljudge, pack):
    script = """
import json, multiprocessing, sys
import pydantic.main, rich.console, sqlalchemy, typer  # Half of each start, and none of ours.

def run(*words):
    sys.argv[1:] = words
    from judge.cli.entry import main
    main()

for words in json.load(sys.stdin):
    command = multiprocessing.get_context("fork").Process(target=run, args=words)
    command.start()
    command.join()
    assert command.exitcode == 0, words
    print(end="\\0", flush=True)
"""
    mljudge("submit", saved(RIGHT))
    names = ("start", "show", "hint", "lesson", "reference", "accepted")
    calls = [[name, "double", f"--pack={pack}"] for name in names]
    calls += [["progress", f"--pack={pack}"], ["export", "work.json"], ["import", "work.json"]]
    command = [sys.executable, "-c", script]
    printed = subprocess.check_output(command, input=json.dumps(calls), encoding="utf-8")
    *about_the_problem, progress, _, imported, _ = printed.split("\0")
    assert all(about_the_problem)
    assert "1 of 2 solved" in progress
    assert "New submissions: 0" in imported


@pytest.mark.own_process
def test_the_version(mljudge):
    assert mljudge("--version", packs=()).stdout == f"mljudge {version('mljudge')}\n"


def test_the_list_follows_the_packs_tracks_here_and_on_a_site(mljudge, pack, site):
    edit(pack / "002-column-sums/description.md", "title:", "track: First\ntitle:")
    (pack / "tracks.toml").write_text('[[track]]\ntitle = "First"\naudience = "For [b]you."')
    for done in mljudge("list"), mljudge("list", "--server", site.url, packs=()):
        assert done.stdout.startswith("First · 0 of 1 solved\nFor [b]you.\n")


def test_start_writes_the_starter_of_the_chosen_library(mljudge):
    mljudge("start", "double", "mine.py", "--library", "torch")
    assert "\nimport torch\n" in Path("mine.py").read_text()
    refused = mljudge("start", "double", "other.py", "--library", "jax", status=2)
    assert "takes the library numpy or torch, and not 'jax'" in refused.stderr
