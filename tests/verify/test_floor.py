"""A bundled problem has a mutation score of its own to reach."""

import pytest

from judge.catalog.catalog import Catalog
from judge.verify.report import VerifyReport
from judge.verify.strength import check_mutants
from judge.verify.subject import Subject
from tests.support import write_problem


@pytest.mark.parametrize(
    ("needed", "needless", "bundled", "complaint"),
    [
        (1, 2, True, None),
        (1, 3, True, "3 of its"),
        (1, 3, False, None),
        (8, 7, True, None),
        (8, 8, True, "8 of its"),
    ],
)
def test_needless_code_may_leave_few_survivors(
    sandbox, tmp_path, needed, needless, bundled, complaint
):
    body = needless * "    unused = 1\n" + needed * "    x = x + 3\n"
    folder = tmp_path / "course/001-f"
    write_problem(folder, [(5, 5 + 3 * needed)], reference=f"def f(x):\n{body}    return x\n")
    report = VerifyReport(folder, bundled)
    check_mutants(Subject(sandbox, Catalog([str(folder.parent)]).find("f"), None), [], report)
    assert len(report.survivors) == needless
    assert [fault.message[:8] for fault in report.findings] == ([complaint] if complaint else [])
