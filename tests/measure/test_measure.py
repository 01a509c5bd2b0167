"""Time is too noisy to assert on, so these check memory, lines, sizes and wording."""

import pytest

from judge.client.public import public_problem
from judge.measure import ladder, wording
from judge.measure.measure import measure
from judge.models.measurement import Cost, CostsAtSize, Measurement
from tests.grading.looping import make_problem, solution


@pytest.fixture(scope="module")
def problem(tmp_path_factory, sandbox):
    made = make_problem(tmp_path_factory.mktemp("measure"), "vectorise: [rows]\ntime_limit: 3")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ladder, "_MOST_ITEMS", 2000)
        assert list(ladder.ladder_for(sandbox, made).inputs) == [16, 64, 256]
    return made


@pytest.mark.parametrize("library", ["numpy", "torch"])
def test_it_finds_the_memory_and_how_that_grows(sandbox, problem, library):
    code = solution(
        f"for _ in range(3):\n    {library}.ones((len(X), len(X), 4))", f"import {library}"
    )
    found = measure(sandbox, problem, code)
    last = found.sizes[-1]
    assert (found.axes, last.size) == (["rows"], 256)
    assert last.yours.peak_bytes == pytest.approx(256 * 256 * 4 * 8, rel=0.05)
    assert last.reference.peak_bytes < 20_000
    assert any("Your memory grows as the size squared" in each for each in found.findings)


def test_it_names_the_slowest_line_and_the_loop(sandbox, problem):
    found = measure(sandbox, problem, solution("[0 for row in X]\nsum(range(300_000))"))
    assert (found.slowest.line, found.slowest.text) == (4, "sum(range(300_000))")
    assert "Line 3 is a Python loop over rows." in found.findings


@pytest.mark.parametrize(
    ("statements", "cause"),
    [
        ("while len(X) > 99: pass", "it would take too long"),
        ("assert len(X) < 99", "it raised an error"),
        ("np.ones(10**9 * (len(X) > 99))", "it ran out of memory"),
    ],
)
def test_code_is_measured_as_far_as_it_gets(sandbox, problem, statements, cause):
    found = measure(sandbox, problem, solution(statements))
    assert [row.size for row in found.sizes if row.yours] == [16, 64]
    assert found.sizes[-1].reference
    assert f"up to 64. On the next input, {cause}" in found.findings[-1]


def test_nothing_is_measured_without_right_code_or_a_domain(sandbox, problem, double):
    for code in (solution("return 0"), "def f("):
        assert measure(sandbox, problem, code) == Measurement(findings=[wording.NOT_RIGHT])
    assert measure(sandbox, double, double.reference).findings == [wording.NO_LARGE_INPUT]


def test_a_random_problem_is_not_measured(sandbox, catalog):
    problem = catalog.find("reservoir-sampling")
    assert not public_problem(problem).offers_measure
    assert measure(sandbox, problem, problem.reference) == Measurement(findings=[wording.RANDOM])


def test_it_stops_when_it_is_no_longer_wanted(sandbox, problem):
    assert measure(sandbox, problem, solution(), is_wanted=lambda: False).sizes == []


def test_the_figures_are_put_in_words():
    def row(size):
        yours = Cost(seconds=size**2 / 1e6, peak_bytes=size * 100)
        return CostsAtSize(
            size=size, yours=yours, reference=Cost(seconds=size / 1e5, peak_bytes=size * 400)
        )

    found = Measurement(axes=["rows"], sizes=[row(256), row(1024)])
    assert list(wording.findings(found, None, None)) == [
        "With rows at 1,024, your code takes 102 times the reference's time and 25% of its memory.",
        "Your time grows as the size squared, and the reference's grows in step with the size.",
        "Your memory grows in step with the size, like the reference's.",
    ]
