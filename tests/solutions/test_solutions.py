"""Solutions that a model wrote from the statements alone, named for their problem's slug.

`wrong/` keeps those that the cases once let through.
"""

from pathlib import Path

import pytest

from judge.catalog.pack import bundled_slugs
from judge.grading.grade import grade

HERE = Path(__file__).parent
SLUGS = sorted(bundled_slugs())


@pytest.mark.parametrize("slug", SLUGS)
def test_the_reference_and_an_independent_solution_are_accepted(sandbox, catalog, slug):
    problem = catalog.find(slug)
    independent = HERE / "right" / f"{slug}.py"
    # A contributor owes no second solution: their oracle is the independent check.
    for code in [problem.reference, *([independent.read_text()] if independent.exists() else [])]:
        result = grade(sandbox, problem, code, hidden=True)
        assert (result.verdict, result.message) == ("accepted", None)
        assert result.passed == len(problem.examples + problem.hidden)


def test_every_independent_solution_belongs_to_a_problem():
    assert {path.stem for path in (HERE / "right").glob("*.py")} <= set(SLUGS)


@pytest.mark.parametrize("slug", SLUGS)
def test_the_starter_is_rejected_by_run(sandbox, catalog, slug):
    problem = catalog.find(slug)
    result = grade(sandbox, problem, problem.starter, hidden=False)
    assert result.verdict in ("wrong_answer", "runtime_error")


@pytest.mark.parametrize("path", sorted((HERE / "wrong").glob("*.py")), ids=lambda path: path.stem)
def test_a_subtly_wrong_solution_is_rejected_with_an_input_to_see(sandbox, catalog, path):
    result = grade(sandbox, catalog.find(path.name.split(".")[0]), path.read_text(), hidden=True)
    assert result.verdict in ("wrong_answer", "runtime_error")
    assert result.counterexample is not None
