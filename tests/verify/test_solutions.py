"""The solutions in a problem's folder, and all those of the bundled problems."""

import pytest

from judge.catalog.catalog import Catalog
from judge.catalog.pack import bundled_slugs
from judge.grading.grade import grade
from judge.verify.report import VerifyReport
from judge.verify.solutions import check_solutions
from judge.verify.subject import Subject
from tests.support import HIDDEN_NUMBER, RIGHT, double_after

pytestmark = pytest.mark.usefixtures("warm_data_dir")

# That worker starts the fork servers only once.
ON_ONE_WORKER = pytest.mark.xdist_group("torch")


@pytest.fixture(scope="module", params=sorted(bundled_slugs()))
def slug(request):
    """A problem's tests follow each other, while its generated inputs are in memory."""
    return request.param


def store(folder, file, code):
    (path := folder / "solutions" / file).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(code)


def checked(sandbox, catalog, slug):
    [(pack, folder)] = catalog.folders([slug])
    report = VerifyReport(folder, pack.bundled)
    check_solutions(Subject(sandbox, catalog.find(slug), proof=None), report)
    return report


@ON_ONE_WORKER
def test_a_bundled_problems_stored_solutions_get_their_verdicts(sandbox, catalog, slug):
    report = checked(sandbox, catalog, slug)
    assert (report.findings, report.skipped) == ([], [])


@ON_ONE_WORKER
def test_a_bundled_reference_is_accepted_and_its_starter_is_not(sandbox, catalog, slug):
    problem = catalog.find(slug)
    result = grade(sandbox, problem, problem.reference, hidden=True)
    assert (result.verdict, result.message) == ("accepted", None)
    if problem.lab:
        assert result.scorecard.reached == "strong"
    else:
        assert result.passed == len(problem.examples + problem.hidden) + 1
        assert result.cases[-1].generated
    result = grade(sandbox, problem, problem.starter, hidden=False)
    assert result.verdict in ("wrong_answer", "runtime_error")


def test_a_solution_with_the_other_verdict_is_found(sandbox, pack):
    fails_a_hidden_case = double_after(f"assert {HIDDEN_NUMBER} not in values")
    for file, code in {
        "accepted/right.py": RIGHT,
        "accepted/stops.py": double_after("1 / 0"),
        "wrong/right.py": RIGHT,
        "wrong/subtle.py": fails_a_hidden_case,
        "wrong/typo.py": "def double(:",
        "stray.py": RIGHT,
    }.items():
        store(pack / "001-double", file, code)
    report = checked(sandbox, Catalog([str(pack)]), "double")
    place = "pack/001-double/solutions"
    assert [str(fault).partition(". ")[0] for fault in report.findings] == [
        f"{place}/accepted/stops.py:2: It must be accepted, but gets Runtime error",
        f"{place}/wrong/right.py: It passes every case",
        f"{place}/wrong/typo.py:1: It does not run, which proves nothing",
    ]
    assert report.skipped == [
        "solutions/stray.py is in neither solutions/accepted nor solutions/wrong."
    ]


def test_verify_wants_a_failing_input_to_see_where_there_is_a_pool(verify, folder):
    problem = Catalog([str(folder.parent)]).find("misses")
    wrong_on = f"\nright = {problem.function}\ndef {problem.function}(*args):\n"
    wrong_on += "    return -1 if list(args) == {} else right(*args)"
    for name, call in (("example", problem.examples[0]), ("hidden", problem.hidden[0])):
        store(folder, f"wrong/{name}.py", problem.reference + wrong_on.format(call.args))
    [fault] = verify(folder).findings
    assert fault.file == "course/001-misses/solutions/wrong/hidden.py"
    assert "SMALL_INPUTS" in fault.message
