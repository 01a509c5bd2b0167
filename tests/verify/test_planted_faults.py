"""Each fault planted in a sound problem is named."""

import json

import pytest

from judge.verify.feedback import check_feedback
from judge.verify.report import VerifyReport
from judge.verify.strength import check_mistakes
from judge.verify.subject import Subject
from tests.support import edit
from tests.verify.support import (
    add_hidden_case,
    contents,
    found_in,
    keep_only_the_basic_files,
    remove_the_domain,
    write_cases,
)


def test_a_wrong_reference_with_tests_made_from_it_is_named(verify, folder):
    remove_the_domain(folder)
    edit(folder / "solution.py", "abs(y - guess)", "abs(y + guess)")
    write_cases(folder, ([[1], [2]], 3), ([[1, 2], [3, 4]], 5))
    messages = [fault.message for fault in found_in(verify(folder), "solution.py")]
    assert "The oracle disagrees with the reference on 2 of 2 cases" in messages[0]
    assert "it gives 1.0, and the reference 3.0" in messages[0]


def test_a_reference_that_is_wrong_only_beyond_the_cases_is_named(verify, folder):
    remove_the_domain(folder)
    edit(folder / "solution.py", "zip(actual, predicted)", "zip(actual[:4], predicted)")
    [fault] = found_in(verify(folder), "solution.py")
    assert "The oracle disagrees with the reference on the input" in fault.message


def test_a_wrong_expected_value_is_named_with_its_line(verify, folder):
    remove_the_domain(folder)
    edit(folder / "tests.json", '"expected": 3.75', '"expected": 3.7501')
    [fault] = found_in(verify(folder), "tests.json")
    assert fault.line == 8
    assert '"One prediction, too low": it expects 3.7501, but the reference gives 3.75' in str(
        fault
    )


@pytest.mark.parametrize(
    ("new", "words"),
    [
        ("return sum(misses) / 0", "ZeroDivisionError"),
        ("import scipy; return scipy.stats", "scipy is not available"),
        ("return iter(misses)", "Return plain data"),
    ],
)
def test_a_reference_that_fails_in_the_sandbox_is_named(verify, folder, new, words):
    keep_only_the_basic_files(folder)
    edit(folder / "solution.py", "return sum(misses) / len(misses)", new)
    [fault] = verify(folder).findings
    assert fault.file.endswith("solution.py")
    assert words in fault.message


def test_a_lucky_case_is_refused_until_it_has_a_waiver(verify, folder):
    keep_only_the_basic_files(folder)
    actual, predicted = 1e12 + 0.1, 1e12
    case = {"name": "Lucky", "args": [[actual], [predicted]], "expected": actual - predicted}
    add_hidden_case(folder, json.dumps(case))
    [fault] = verify(folder).findings
    assert fault.line == 7
    assert '"Lucky": this rests on rounding luck' in fault.message
    edit(folder / "tests.json", '"Lucky"', '"Lucky", "waiver": "One subtraction rounds one way."')
    assert verify(folder).findings == []


def test_weak_cases_are_named_by_the_mistakes_that_they_miss(verify, folder):
    remove_the_domain(folder)
    write_cases(folder, ([[3], [1]], 2), ([[5], [1]], 4), ([[1], [4]], 3))
    missed = {fault.line: fault.message for fault in found_in(verify(folder), "mistakes.toml")}
    assert list(missed) == [1, 11, 16, 21], "only the squared misses are caught twice"
    assert '"signed misses" is caught by 1 of the cases, and needs 2' in missed[1]
    assert '"a sum, not a mean" is caught by 0 of the cases' in missed[11]


def test_a_surviving_mutant_comes_with_a_case_that_kills_it(verify, folder):
    def survivors():
        faults = found_in(verify(folder, mutants=True), "solution.py")
        return [fault for fault in faults if "to `sum(misses) // len(misses)`" in fault.message]

    remove_the_domain(folder)  # Or the generated inputs would kill it.
    calls = [([[3, 1], [1, 5]], 3), ([[5], [1]], 4)]
    write_cases(folder, *calls)
    [fault] = survivors()
    assert fault.line == 4
    offered = json.loads(fault.message.splitlines()[-1])
    write_cases(folder, *calls, (offered["args"], offered["expected"]))
    assert survivors() == []


def test_cases_that_the_starter_passes_are_named(verify, folder):
    keep_only_the_basic_files(folder)
    edit(folder / "solution.py", "return sum(misses) / len(misses)", "return None")
    write_cases(folder, ([[1], [2]], None))
    [fault] = verify(folder).findings
    assert "The untouched starter passes" in fault.message


def test_a_bundled_problem_needs_five_mistakes(sandbox, catalog):
    problem, report = catalog.find("softmax"), VerifyReport(catalog.folders(["14"])[0][1], True)
    check_mistakes(Subject(sandbox, problem, None), problem.mistakes[:2], [], report)
    assert ["List at least 5 mistakes" in fault.message for fault in report.findings] == [True]


def test_twin_mistakes_are_named(verify, folder):
    remove_the_domain(folder)
    (folder / "mistakes.toml").write_text(
        '[[mistake]]\nname = "a"\nsays = "A."\nedits = [["abs(y - guess)", "y - guess"]]\n'
        '[[mistake]]\nname = "b"\nsays = "B."\nedits = [["abs(y - guess)", "-guess + y"]]\n'
    )
    messages = [fault.message for fault in verify(folder, update=True).findings]
    assert [m.partition(":")[0] for m in messages] == [
        '"a" is not recognised',
        '"b" is not recognised',
    ]


@pytest.mark.parametrize(
    ("file", "old", "new", "line", "words"),
    [
        ("description.md", r"\frac{1}{n}", r"\frak{1}{n", 13, "does not render"),
        ("description.md", "$3 / 3 = 1$", r"$3 \divided 3$", 23, r"\divided"),
        ("description.md", "$3 / 3 = 1$", "$3 / 3 = 1", 23, "never closes"),
        ("learn.md", "one wild miss", "$x^$", 11, "does not render"),
    ],
)
def test_broken_maths_is_named_with_its_line(verify, folder, file, old, new, line, words):
    for name in ("proof.py", "mistakes.toml", "domain.toml", "inputs.json"):
        (folder / name).unlink()
    edit(folder / file, old, new)
    [fault] = verify(folder).findings
    assert (fault.file.rpartition("/")[2], fault.line) == (file, line)
    assert words in fault.message


@pytest.mark.parametrize(
    "statement",
    [
        "from solution import mean_absolute_error",
        "from . import solution",
        "import importlib; importlib.import_module('problems.001-misses.solution')",
        "import runpy; runpy.run_path('course/001-misses/solution.py')",
    ],
)
def test_an_oracle_that_reaches_for_the_reference_is_refused(verify, folder, statement):
    edit(folder / "proof.py", "from typing import Any\n", f"from typing import Any\n{statement}\n")
    before = contents(folder)
    [fault] = verify(folder, update=True).findings
    assert (fault.line, fault.message[:34]) == (2, "An oracle must not use solution.py")
    assert contents(folder) == before


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("def oracle", "def check", None, "Define oracle"),
        ("/ len(actual)", "/ 0", 14, "raised ZeroDivisionError"),
        ("draw.count(1, 10)", "draw.cuont(1, 10)", 9, "raised AttributeError"),
        ("[draw.vector(n), draw.vector(n)]", "[[n], [0]]", None, "at least 200"),
    ],
)
def test_a_slip_in_the_proof_is_named(verify, folder, old, new, line, words):
    remove_the_domain(folder)
    edit(folder / "proof.py", old, new)
    [fault] = found_in(verify(folder), "proof.py")
    assert fault.line == line
    assert words in fault.message


def test_a_hidden_case_in_the_pool_is_named(run_check, folder):
    edit(folder / "inputs.json", '"pool": [', '"pool": [\n[[2], [7.5]],')
    report = run_check(check_feedback, folder)
    assert "holds a hidden case" in found_in(report, "inputs.json")[-1].message
