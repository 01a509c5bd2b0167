"""A slip in a problem's files is told with its file, line and fix, and spares other problems."""

import shutil
import subprocess
import sys

import pytest

from judge.catalog.catalog import BrokenProblem, Catalog
from judge.verify.scaffold import scaffold
from tests.conftest import FIXTURE_PACK
from tests.support import edit

BUILD = FIXTURE_PACK.parents[1] / "build.py"

SLIPS = [
    ("tests.json", "[2, 4]},", "[2, 4]}", 4, "missing or extra comma"),
    ("tests.json", "[0.5]", "[True]", 4, "JSON writes true"),
    ("tests.json", '"expected": [0.5]', '"expect": [0.5]', 4, 'Did you mean "expected"?'),
    ("tests.json", ', "expected": [-848484]', "", 8, "mljudge verify --update"),
    ("tests.json", '"name": "No numbers", ', "", 9, '"name" is missing. Add it.'),
    ("tests.json", '"No numbers"', '"Two numbers"', 9, "name of an earlier case"),
    ("tests.json", "[[1, 2]]", "[1, 2]", 3, "Write args as [values]"),
    ("tests.json", "[0.5]", '{"$dict": 5}', 4, "[key, value] pairs"),
    ("tests.json", "[0.5]", '[0.5], "expected": [1]', 4, "appears twice"),
    ("tests.json", "[0.5]", '["\\ud83d"]', 4, "character"),
    ("description.md", "---\ntitle", "title", 1, "between two lines of `---`"),
    ("description.md", "Double a list", "Lists: doubling", 2, "quote text that has a colon"),
    ("description.md", "category", "categry", 4, 'Did you mean "category"?'),
    ("description.md", "easy", "simple", 5, "'easy', 'medium' or 'hard'"),
    ("description.md", "difficulty: easy", "time_limit: 0", 5, "time_limit"),
    (
        "description.md",
        "difficulty: easy",
        "video: javascript:x",
        5,
        "a link that starts with https",
    ),
    ("description.md", "difficulty: easy", "arrays: [a b]", 5, "'a b' should be a Python name"),
    ("description.md", "difficulty: easy", "banned: [sum()]", 5, "should be a dotted name"),
    ("description.md", "difficulty: easy", "category: Arrays", 5, "twice"),
    ("solution.py", "in values]", "in values", 3, "Fix this syntax error"),
    ("solution.py", "def double", "def twice", None, "change `function` in description.md"),
    ("solution.py", "(values", "(*values", 1, "only plain, named parameters"),
]


def faults_in(pack):
    return Catalog([str(pack)]).faults()


def build(*arguments):
    command = [sys.executable, BUILD, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(("file", "old", "new", "line", "fix"), SLIPS, ids=[s[4] for s in SLIPS])
def test_a_slip_is_reported_and_the_other_problems_still_work(pack, file, old, new, line, fix):
    edit(pack / "001-double" / file, old, new)
    catalog = Catalog([str(pack)])
    [fault] = catalog.faults()
    assert (fault.file, fault.line) == (f"pack/001-double/{file}", line)
    assert fix in fault.message
    with pytest.raises(BrokenProblem, match="not your code") as refusal:
        catalog.find("double")
    assert str(fault) in str(refusal.value)
    assert [summary.slug for summary in catalog.summaries()] == ["column-sums"]


@pytest.mark.parametrize("file", ["description.md", "solution.py", "tests.json"])
@pytest.mark.parametrize("content", [None, b"", b"\xff\xfe[\0", b"[]"])
def test_a_missing_empty_or_foreign_file_is_named(pack, file, content):
    path = pack / "001-double" / file
    path.unlink() if content is None else path.write_bytes(content)
    assert {fault.file for fault in faults_in(pack)} == {f"pack/001-double/{file}"}


def test_a_fault_shown_to_a_learner_holds_no_hidden_value_and_no_full_path(pack):
    edit(pack / "001-double/tests.json", '"args": [[731731, 5, 6]]', '"args": 731731')
    with pytest.raises(BrokenProblem) as refusal:
        Catalog([str(pack)]).find("double")
    assert "731731" not in str(refusal.value)
    assert str(pack.parent) not in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "fix"),
    [("001-twice", "Renumber"), ("003-double", "Rename"), ("twice", "NUMBER-SLUG")],
)
def test_a_clashing_or_malformed_folder_name_is_reported(pack, name, fix):
    shutil.copytree(pack / "001-double", pack / name)
    assert any(f.file == f"pack/{name}" and fix in f.message for f in faults_in(pack))


def test_building_on_an_unknown_problem_is_reported(pack):
    edit(pack / "002-column-sums/description.md", "[double]", "[softmax, tripel]")
    [fault] = faults_in(pack)
    assert "names tripel" in fault.message


def test_files_with_a_bom_and_crlf_give_the_same_problem(pack):
    folder = scaffold(pack, "misses")
    clean = Catalog([str(pack)]).find("misses")
    for path in folder.iterdir():
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")
    assert faults_in(pack) == []
    assert Catalog([str(pack)]).find("misses") == clean


@pytest.mark.parametrize(
    ("old", "new", "line", "fix"),
    [
        ('"squared misses"', '"squared misses', 7, "not valid TOML"),
        ('" / len(misses)"', '" / n"', 11, "occurs 0 times in solution.py"),
        ('" // len"', '" /// len"', 16, "the edits break line 4"),
        ('name = "floor division"\n', "", 16, '"name" is missing'),
    ],
)
def test_a_slip_in_the_mistakes_has_a_line_and_spares_the_problem(pack, old, new, line, fix):
    edit(scaffold(pack, "misses") / "mistakes.toml", old, new)
    catalog = Catalog([str(pack)])
    [fault] = [fault for fault in catalog.faults() if fault.file.endswith("mistakes.toml")]
    assert fault.line == line
    assert fix in fault.message
    assert catalog.find("misses").hidden


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("solution.py", "size of", "length of"),
        ("tests.json", '[7.5]], "expected": 5.5', '[8.5]], "expected": 6.5'),
        ("proof.py", "count(1, 10)", "count(1, 9)"),
        ("mistakes.toml", "Use /.", "Use / instead."),
        ("domain.toml", "# The inputs", "# All the inputs"),
    ],
)
def test_only_a_change_of_the_domain_makes_the_generated_inputs_stale(pack, file, old, new):
    edit(scaffold(pack, "misses") / file, old, new)
    catalog = Catalog([str(pack)])
    assert catalog.faults() == []
    assert catalog.find("misses").generated.pool


def test_damaged_generated_inputs_are_reported(pack):
    edit(scaffold(pack, "misses") / "inputs.json", '"pool":', '"pool"')
    [fault] = Catalog([str(pack)]).faults()
    assert fault.file.endswith("inputs.json")
    assert "mljudge verify 003-misses --update" in fault.message


def test_build_compiles_a_sound_pack(pack, data_dir):
    done = build("--pack", pack)
    assert (done.returncode, done.stdout) == (0, "Problems compiled: 2. Faults: 0.\n")
    assert list(data_dir.rglob("*.json"))


def test_build_check_reports_every_fault_in_one_run_and_keeps_nothing(pack, data_dir):
    edit(pack / "001-double/tests.json", "[2, 4]},", "[2, 4]}")
    edit(pack / "001-double/description.md", "easy", "simple")
    edit(pack / "002-column-sums/solution.py", "True)]", "True)")
    edit(scaffold(pack, "misses") / "domain.toml", "[1, 20]", "[1, 30]")
    done = build("--check", "--pack", pack)
    assert done.returncode == 1
    assert [line.partition(": ")[0] for line in done.stderr.splitlines()] == [
        "pack/001-double/description.md:5",
        "pack/001-double/tests.json:4",
        "pack/002-column-sums/solution.py:3",
        "pack/003-misses/inputs.json",
    ]
    assert not data_dir.exists()
