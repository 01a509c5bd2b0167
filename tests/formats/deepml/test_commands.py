import json
import re
from pathlib import Path

import httpx

from judge.notebook.api import Judge
from tests.cli.command import saved
from tests.cli.hosted import Site
from tests.formats.deepml.questions import SPREAD, write_question


def test_a_question_is_listed_shown_started_and_solved(mljudge):
    assert [row["slug"] for row in json.loads(mljudge("list", "--json").stdout)] == ["row-spread"]
    shown = mljudge("show", "7", own_process=True).stdout
    for text in ("rows = [[2, 8]]", "print(spread(rows))", "https://video.example", "<i>First</i>"):
        assert text in shown
    assert "from scratch" not in shown
    assert "fails its own tests" not in shown

    mljudge("start", "7_row-spread")
    assert "returned None" in mljudge("run", "row_spread.py", status=1).stdout
    with Path("row_spread.py").open("a") as file:
        file.write(SPREAD)
    assert "Accepted" in mljudge("submit", "row_spread.py", own_process=True).stdout


def test_what_a_question_lacks_is_said(mljudge):
    assert "has no hints" in mljudge("hint", "7").stdout
    assert "takes no input" in mljudge("try", "7", saved(SPREAD), "[[1]]", status=2).stderr


def test_a_reference_that_fails_its_own_tests_is_shown_with_a_caution(mljudge, pack):
    write_question(pack / "questions/1_garbled", solution="def spread(:")
    write_question(pack / "questions/2_mistaken", tests=[("print(spread([[1, 2]]))", "[2]")])
    assert "fails its own tests. It does not run." in mljudge("show", "1").stdout
    assert "fails its own tests. It does not pass Test 1." in mljudge("show", "2").stdout


def test_the_caution_reaches_the_api_and_notebooks(sandbox, pack, request):
    write_question(pack / "questions/2_mistaken", tests=[("print(spread([[1, 2]]))", "[2]")])
    site = Site(sandbox, pack)
    request.addfinalizer(site.stop)
    with Judge([pack]) as here, Judge(server=site.url, token=site.token) as there:
        for number, fails in ((2, True), (7, False)):
            api = httpx.get(f"{site.url}/api/problems/{number}", trust_env=False).text
            for shown in (api, here.show(number).html, repr(there.show(number))):
                assert ("fails its own tests" in shown) == fails


def test_verify_names_the_packs_faults_and_counts_mutants(mljudge, pack):
    questions = pack / "questions"
    write_question(questions / "1_garbled", solution="\ndef spread(:")
    write_question(questions / "2_mistaken", tests=[("print(spread([[1, 2]]))", "[2]")])
    write_question(questions / "3_given-away", starter=SPREAD)
    report = mljudge("verify", status=1).stdout
    assert "1_garbled/solution.py:2: The reference does not run. SyntaxError" in report
    assert "2_mistaken/tests.json:2: The reference passes 0 of its 1 tests." in report
    assert "Test 1: At [0]: expected 2, but got 1." in report
    assert "3_given-away/tests.json: The untouched starter passes" in report
    assert re.search(r"ok +7_row-spread +2 cases, 6 of 6 mutants caught", report)
    assert "Findings: 3." in report
    assert mljudge("submit", "1", saved(SPREAD)).stdout.startswith("✓ Accepted")
