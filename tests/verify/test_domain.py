"""`verify` holds a domain to its statement, its cases and its generated inputs."""

import json

import pytest

from judge.catalog.catalog import BrokenProblem, Catalog
from judge.grading.generated import generated_for
from judge.verify.domain import check_judged
from tests.support import edit
from tests.verify.support import add_hidden_case, found_in


def messages(report, file):
    return " ".join(fault.message for fault in found_in(report, file))


def test_the_statement_must_give_the_declared_bounds(verify, folder):
    edit(folder / "description.md", "1 to 20", "1 to 50")
    report = verify(folder)
    assert "n is declared as 1 to 20" in messages(report, "domain.toml")
    assert found_in(report, "domain.toml")[0].line == 3
    assert "the range 1 to 50" in messages(report, "description.md")


def test_a_case_must_lie_in_the_domain(verify, folder):
    add_hidden_case(folder, '{"name": "Far", "args": [[0], [5000]], "expected": 5000}')
    [fault] = verify(folder).findings
    assert fault.line == 7
    assert "predicted[0] is 5000, and should be at most 1,000" in fault.message


def test_a_bound_that_is_never_reached_is_named(verify, folder):
    (folder / "domain.py").write_text("def adjust(sampler, a, p):\n    return a[:19], p[:19]\n")
    [fault] = verify(folder, update=True).findings
    assert "No input reaches n max" in fault.message


def test_an_objection_keeps_inputs_out(sandbox, verify, folder):
    objection = "def objection(a, p):\n    return 'No zero first.' if p[0] == 0 else None\n"
    (folder / "domain.py").write_text(objection)
    assert verify(folder, update=True).findings == []
    judged = generated_for(sandbox, Catalog([str(folder.parent)]).find("misses")).judged
    assert len(judged) > 250
    assert all(call.args[1][0] for call in judged)


def test_an_error_in_domain_py_is_named(verify, folder):
    (folder / "domain.py").write_text("def adjust(sampler, a, p):\n    return a[99]\n")
    assert "IndexError" in messages(verify(folder, update=True), "domain.py")


def test_the_oracle_proves_inputs_that_only_the_domain_gives(run_check, folder):
    edit(folder / "solution.py", "zip(actual, predicted)", "zip(actual[:19], predicted)")
    assert "The oracle disagrees" in messages(run_check(check_judged, folder), "solution.py")


def test_an_input_that_rests_on_rounding_is_refused(run_check, folder):
    stored = json.loads((folder / "inputs.json").read_text())
    stored["pool"].append([[999.1], [999.1]])
    stored["judged"].append(len(stored["pool"]) - 1)
    (folder / "inputs.json").write_text(json.dumps(stored))
    assert "rests on rounding" not in messages(run_check(check_judged, folder), "inputs.json")
    tie = "return float(sum(misses) / len(misses) >= actual[0] * 3 / 3 - predicted[0])"
    edit(folder / "solution.py", "return sum(misses) / len(misses)", tie)
    assert "rests on rounding luck" in messages(run_check(check_judged, folder), "inputs.json")


def test_a_changed_domain_is_not_judged_until_its_inputs_are_proven(folder):
    edit(folder / "domain.toml", "[1, 20]", "[1, 21]")
    with pytest.raises(BrokenProblem, match=r"The domain has changed.*--update"):
        Catalog([str(folder.parent)]).find("misses")


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("actual =", "actaul =", 6, "actaul is not an argument"),
        ('predicted = { shape = ["n"]', 'predicted = { shape = ["m"]', 7, "m is neither a size"),
        ("[1, 20]", "[20, 1]", 3, "[least, most]"),
        ('actual = { shape = ["n"], min', 'actual = { shape = ["n"], mni', 6, 'mean "min"'),
    ],
)
def test_a_slip_in_the_domain_has_a_line(folder, old, new, line, words):
    edit(folder / "domain.toml", old, new)
    faults = Catalog([str(folder.parent)]).faults()
    assert any(fault.line == line and words in fault.message for fault in faults), faults


def test_a_private_problem_with_two_known_mistakes_passes(verify, folder):
    path = folder / "mistakes.toml"
    path.write_text("[[mistake]]".join(path.read_text().split("[[mistake]]")[:3]))
    report = verify(folder)
    assert (report.mistakes, report.findings) == (2, [])
