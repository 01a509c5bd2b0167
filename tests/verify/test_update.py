"""`verify --update` writes only what is proven, with a small diff."""

from tests.support import edit
from tests.verify.support import (
    add_hidden_case,
    contents,
    keep_only_the_basic_files,
    remove_the_domain,
)

NEW_CASE = '{"name": "Größe", "args": [[1], [3.5]]}'
ANSWERED = '{"name": "Größe", "args": [[1], [3.5]], "expected": 2.5}'


def test_a_sound_problem_is_left_as_it_is(verify, folder):
    before = contents(folder)
    report = verify(folder, update=True)
    assert (report.findings, report.written) == ([], [])
    assert contents(folder) == before


def test_a_reference_with_a_flipped_sign_is_refused_and_nothing_is_written(verify, folder):
    edit(folder / "solution.py", "return sum", "return -sum")
    add_hidden_case(folder, NEW_CASE)
    before = contents(folder)
    report = verify(folder, update=True)
    assert "The oracle disagrees" in report.findings[0].message
    assert "Nothing is written" in report.skipped[-1]
    assert contents(folder) == before


def test_nothing_is_written_when_they_disagree_only_on_generated_inputs(verify, folder):
    edit(folder / "solution.py", "zip(actual, predicted)", "zip(actual[:4], predicted)")
    add_hidden_case(folder, NEW_CASE)
    before = contents(folder)
    assert "The oracle disagrees" in verify(folder, update=True).findings[0].message
    assert contents(folder) == before


def test_only_missing_and_wrong_values_change_and_the_authors_spelling_stays(verify, folder):
    remove_the_domain(folder)
    path = folder / "tests.json"
    edit(path, "[[0.001, 0.002], [0.0015, 0.001]]", "[[1e-3,2e-3],  [15e-4,1e-3]]")
    edit(path, "4.333333333333333", "4.3333333333333")
    add_hidden_case(folder, ANSWERED)
    wanted = path.read_text(encoding="utf-8").replace("\n", "\r\n").encode()
    path.write_bytes(wanted.replace(b', "expected": 2.5},', b"},", 1).replace(b"3.75", b"9"))
    report = verify(folder, update=True)
    assert (report.findings, report.written[0]) == ([], "tests.json: 2 expected values")
    assert path.read_bytes() == wanted


def test_without_an_oracle_only_missing_values_are_filled_in_as_unproven(verify, folder):
    keep_only_the_basic_files(folder)
    add_hidden_case(folder, NEW_CASE)
    edit(folder / "tests.json", '"expected": 3.75', '"expected": 9')
    wanted = (folder / "tests.json").read_text(encoding="utf-8").replace(NEW_CASE, ANSWERED)
    report = verify(folder, update=True)
    assert (folder / "tests.json").read_text(encoding="utf-8") == wanted
    [written], [fault] = report.written, report.findings
    assert written.startswith("tests.json: 1 expected value, unproven")
    assert "it expects 9" in fault.message
    assert not (folder / "inputs.json").exists()


def test_the_layout_of_cases_that_did_not_change_is_kept(verify, pack):
    path = pack / "001-double" / "tests.json"
    wanted = path.read_text().replace("    {", "\t\t{").replace('  "', '\t"').replace("  ]", "\t]")
    path.write_text(wanted.replace(', "expected": [0.5]', ""))
    verify(pack / "001-double", update=True)
    unchanged = [line for line in wanted.splitlines() if "name" in line and "fraction" not in line]
    assert set(unchanged) <= set(path.read_text().splitlines())
