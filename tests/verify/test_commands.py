"""The contributor's two commands, as they are typed."""

import shutil
import subprocess
import sysconfig

import pytest

from judge.errors import UserError
from judge.verify.scaffold import scaffold
from tests.support import edit
from tests.verify.support import contents

MLJUDGE = shutil.which("mljudge", path=sysconfig.get_path("scripts"))


@pytest.fixture
def mljudge(tmp_path):
    return lambda *arguments: subprocess.run(
        [MLJUDGE, *arguments], cwd=tmp_path, capture_output=True, encoding="utf-8", check=False
    )


def test_a_new_problem_passes_every_check(mljudge, tmp_path):
    assert (
        "mljudge verify k-fold --pack course" in mljudge("new", "k-fold", "--pack", "course").stdout
    )
    assert len(contents(tmp_path / "course" / "001-k-fold")) == 8
    done = mljudge("verify", "k-fold", "--pack", "course")
    assert done.returncode == 0, done.stdout + done.stderr
    for words in ("generated inputs", "5 known mistakes", "mutants caught (100.0%)", "Findings: 0"):
        assert words in done.stdout
    assert "Not checked" not in done.stdout


def test_a_pack_of_three_file_problems_is_told_what_was_skipped(mljudge, pack):
    done = mljudge("verify", "double", "--pack", pack)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Not checked: There is no proof.py, so the expected values are unproven" in done.stdout
    assert "Not checked: There is no mistakes.toml" in done.stdout


def test_one_run_reports_duplicate_numbers_and_slugs_and_all_else(mljudge, pack):
    shutil.copytree(pack / "001-double", pack / "002-double")
    edit(pack / "001-double/tests.json", "[2, 4]},", "[2, 4]}")
    edit(pack / "002-column-sums/tests.json", "[48]", "[49]")
    (pack / "tracks.toml").write_text("[[track]]")
    done = mljudge("verify", "--pack", pack, "--no-mutants")
    assert done.returncode == 1
    for words in (
        "pack/001-double/tests.json:4: ",
        'pack/tracks.toml:1: "title" is missing',
        "pack/002-double: Another folder has the number 2",
        "pack/002-double: Another folder has the slug double",
        'pack/002-column-sums/tests.json:7: "One column": it expects [49]',
    ):
        assert words in done.stdout


def test_a_mistyped_problem_is_a_wrong_call_with_a_suggestion(mljudge, pack):
    done = mljudge("verify", "doubel", "--pack", pack)
    assert done.returncode == 2
    assert "Did you mean double?" in done.stderr


@pytest.mark.parametrize("slug", ["double", "../escape", "Two Words", "", "7", "a" * 300])
def test_a_taken_or_malformed_slug_is_refused_and_nothing_is_written(pack, slug):
    before = sorted(pack.parent.rglob("*"))
    with pytest.raises(UserError, match="slug"):
        scaffold(pack, slug)
    assert sorted(pack.parent.rglob("*")) == before
