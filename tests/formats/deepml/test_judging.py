import pytest

from judge.catalog.catalog import Catalog
from judge.grading.grade import grade
from tests.formats.deepml.questions import SPREAD, write_question


@pytest.fixture
def judge(sandbox, pack):
    """Judges code on the spread question, or on one with other files."""

    def run(code, **files):
        write_question(pack / "questions/9_other", **files)
        return grade(sandbox, Catalog([str(pack)]).find("other"), code, hidden=True)

    return run


@pytest.mark.parametrize(
    "code",
    [
        SPREAD,
        "def spread(rows: np.ndarray):\n    return np.ptp(rows, axis=1)",
        "def spread(rows):\n    return tuple(np.float32(max(r) - min(r)) for r in rows)",
        "from scipy.stats import iqr\ndef spread(rows):\n    return iqr(rows, 1, rng=(0, 100))",
        "np.set_printoptions(precision=1)\ndef spread(rows):\n    return np.ptp(rows, axis=1)",
        SPREAD + "if __name__ == '__main__':\n    raise SystemExit",
    ],
)
def test_right_code_is_accepted_however_it_prints(judge, code):
    result = judge(code)
    assert (result.verdict, result.passed) == ("accepted", 2), result.message
    assert not any(case.hidden for case in result.cases)


def test_debugging_prints_are_shown_and_do_not_count(judge):
    result = judge("print('loading')\n" + SPREAD.replace("return", "print(len(rows)); return"))
    assert result.verdict == "accepted"
    assert result.cases[0].trial.output == "loading\n2\n"


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("[3, 0.5001]", "At [1]: expected 0.5, but got 0.5001."),
        ("[3]", "Wrong shape: expected a list of 2 items, but got a list of 1 item."),
        ("None", "Your function returned None. Is a return statement missing?"),
        ("print([3, 0.5])", "Return the answer: don't print it."),
    ],
)
def test_a_wrong_answer_is_told_where_it_differs(judge, answer, message):
    result = judge(f"def spread(rows):\n    return {answer}")
    assert result.verdict == "wrong_answer"
    assert result.message.endswith(message)
    assert result.cases[0].trial.snippet == "print(spread([[1, 4], [2, 2.5]]))"


@pytest.mark.parametrize(
    ("code", "line", "message"),
    [
        ("def spread(rows):\n    return 1 / 0", 2, "ZeroDivisionError"),
        ("def spreads(rows): ...", 1, "doesn't define a function named spread"),
        ("import jax\njax.grad\n" + SPREAD, 2, "PyTorch and SciPy, and no other package"),
        ("def spread(rows):\n    __import__('jax')", 2, "PyTorch and SciPy, and no other package"),
    ],
)
def test_an_error_names_the_learners_line(judge, code, line, message):
    result = judge(code)
    assert (result.verdict, result.line) == ("runtime_error", line)
    assert message in result.message


def test_a_snippet_runs_in_the_sandbox(judge, sandbox, tmp_path):
    if not sandbox.confined:
        pytest.skip("Needs a sandbox with walls.")
    canary = tmp_path / "canary"
    result = judge(SPREAD, tests=[(f"open({str(canary)!r}, 'w')\nprint(spread([]))", "[]")])
    assert result.verdict == "runtime_error"
    assert not canary.exists()


def test_a_snippet_shares_the_solutions_names_for_one_case(judge):
    code = "def spread():\n    return globals().get('scale', 0)"
    tests = [("scale = 2\nprint(spread())", "2"), ("print(spread())", "0")]
    assert judge(code, tests=tests).verdict == "accepted"


def test_a_test_may_shorten_numpys_printing(judge):
    tests = [("np.set_printoptions(precision=1)\nprint(np.array(spread([[0, 0.26]])))", "[0.3]")]
    assert judge(SPREAD, tests=tests).verdict == "accepted"


def test_a_test_without_a_print_reads_the_solutions(judge):
    assert judge("def spread():\n    print(4)", tests=[("spread()", "4.0")]).verdict == "accepted"


def test_helpers_and_the_seed_come_from_a_starter_that_does_not_parse(judge):
    starter = (
        "import math\nimport random\nrandom.seed(1)\nSIDES = 6\n"
        "def roll():\n\treturn math.ceil(SIDES * random.random())\n"
        "def spread():\n\tYour code here\n"
    )
    solution = "def spread():\n    return [roll(), roll()]"
    tests = [("print(spread())", "[1, 6]")]
    assert judge(solution, solution=solution, starter=starter, tests=tests).verdict == "accepted"


def test_what_the_reference_imports_is_there_for_the_seed_and_the_tests(judge):
    files = {
        "starter": "import random\nrandom.seed(1)\ndef spread(x): ...\nx = spread(1)",
        "solution": "import math\nimport random\ndef spread(x):\n    return x",
        "tests": [("print(spread(math.floor(2.5)))", "2")],
    }
    assert judge("def spread(x):\n    return x", **files).verdict == "accepted"


def test_no_part_of_the_task_is_supplied(judge):
    solution = SPREAD + "def widest(rows):\n    return max(spread(rows))"
    tests = [("print(spread([[1]]), widest([[1, 3]]))", "[0] 2")]
    result = judge(
        "def widest(rows):\n    return 2", solution=solution, starter=solution, tests=tests
    )
    assert result.verdict == "runtime_error"
    assert "spread" in result.message


THIRD = "def spread(x):\n    return x / 3"
ROUNDED_THIRD = "def spread(x):\n    return round(x / 3, 4)"
THIRDS = [("print(spread(1))", "0.3333"), ("print(spread(2))", "0.6667")]


@pytest.mark.parametrize(
    ("code", "verdict"),
    [(THIRD, "accepted"), (ROUNDED_THIRD, "accepted"), (ROUNDED_THIRD + " + 1e-4", "wrong_answer")],
)
def test_numbers_that_only_the_author_shortened_count_to_their_last_digit(judge, code, verdict):
    assert judge(code, solution=THIRD, tests=THIRDS).verdict == verdict


def test_rounding_that_the_reference_does_is_required_and_named(judge):
    result = judge(THIRD, solution=ROUNDED_THIRD, tests=THIRDS)
    assert result.verdict == "wrong_answer"
    assert "rounded to 4 decimal places" in result.diagnosis


def test_a_small_number_earns_no_slack(judge):
    result = judge("def spread():\n    return 0.00014", tests=[("print(spread())", "0.0001")])
    assert result.verdict == "wrong_answer"


def test_general_diagnoses_apply(judge):
    assert "is negated" in judge(SPREAD.replace("max(row) -", "-max(row) +")).diagnosis
