"""What a picture says of right code and of wrong code."""

from pathlib import Path

import pytest

from judge.catalog.catalog import Catalog
from judge.formats.native.mistakes import read_mistakes
from judge.grading.grade import grade
from judge.pictures.draw import draw
from judge.verify.prove import Options, prove
from tests.pictures.samples import wrapped, write_problem

pytestmark = pytest.mark.usefixtures("warm_data_dir")

ROOT = Path(__file__).parents[2]


def sameness(sandbox, problem, code, seed=None):
    return [figure.same for figure in draw(sandbox, problem, code, seed, compare=True)]


def mistake(problem, name):
    path = ROOT / "problems" / f"{problem.number:03}-{problem.slug}" / "mistakes.toml"
    return next(m.source for m in read_mistakes(path, problem.reference) if m.name == name)


def test_code_that_is_right_on_every_case_never_differs(sandbox, catalog):
    problem = catalog.find("kmeans")
    # No case has as many points as the picture.
    body = "return correct(args[0], args[1], args[2] if len(args[0]) <= 40 else 1)"
    code = wrapped(problem, body)
    assert grade(sandbox, problem, code, hidden=True).verdict == "accepted"
    assert sameness(sandbox, problem, code) == [None, None]


@pytest.mark.parametrize(("name", "seed"), [("best_split", 20), ("build_tree", 18)])
def test_a_tie_broken_by_rounding_never_differs(sandbox, catalog, name, seed):
    problem = catalog.find(name)
    code = problem.reference.replace(
        "(len(left) * gini(left) + len(right) * gini(right)) / len(y)",
        "len(left) / len(y) * gini(left) + (1 - len(left) / len(y)) * gini(right)",
    )
    assert grade(sandbox, problem, code, hidden=True).verdict == "accepted"
    first, *others = sameness(sandbox, problem, code, seed)
    assert first is None
    assert False not in others


@pytest.mark.parametrize(("name", "has_checker"), [("37", True), ("sigmoid", False)])
def test_a_checkers_reference_draws_one_of_many_answers(sandbox, catalog, name, has_checker):
    problem = catalog.find(name)
    figures = draw(sandbox, problem, problem.starter, compare=True)
    assert {figure.one_of_many for figure in figures} == {has_checker}


def test_the_order_of_a_nodes_children_is_no_difference(sandbox, catalog):
    problem = catalog.find("id3_tree")
    code = problem.reference.replace(
        "branches(X, best).items()", "sorted(branches(X, best).items())"
    )
    assert code != problem.reference
    assert all(sameness(sandbox, problem, code))


@pytest.mark.parametrize(
    ("number", "name"),
    [
        (9, "sum instead of mean"),
        (18, "leaves out the prior"),
        (20, "sides not weighted"),
        (24, "one iteration too many"),
        (32, "rows of the eigenvector matrix"),
        (34, "branches not weighted"),
        (37, "bias may not be negative"),
        (39, "precision and recall swapped"),
        (54, "transitions transposed"),
        (65, "stride ignored"),
    ],
)
def test_a_common_mistake_does_not_match(sandbox, catalog, number, name):
    problem = catalog.find(str(number))
    assert not all(sameness(sandbox, problem, mistake(problem, name)))


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("pca", "axes, variances = correct(*args); return axes, 2 * variances"),
        ("linear_programming_classifier", "return [1] * args[0].shape[1], 0"),
    ],
)
def test_wrong_code_differs_where_several_answers_are_right(sandbox, catalog, name, body):
    problem = catalog.find(name)
    assert sameness(sandbox, problem, wrapped(problem, body))[0] is False


def test_a_fact_is_part_of_the_picture(sandbox, catalog):
    problem = catalog.find("viterbi")
    code = wrapped(problem, "path, score = correct(*args); return path, score + 1")
    figures = draw(sandbox, problem, code, compare=True)
    assert [(f.same, f.fails_an_example) for f in figures] == [(False, True), (True, True)]


@pytest.mark.parametrize(("shown", "lines"), [(3, []), (2, [4])])
def test_verify_wants_most_mistakes_to_show(sandbox, tmp_path, shown, lines):
    picture = "picture:\n  plots:\n    - {kind: bars, title: Two, heights: '[square(2)]'}\n"
    source = "def square(x):\n    return x * x\n"
    folder = write_problem(tmp_path / "mine", 1, "square", source, picture)
    wrong = ["x + x"] * (4 - shown) + ["x * 3"] * shown
    (folder / "mistakes.toml").write_text(
        "".join(
            f'[[mistake]]\nname = "{i}: {text}"\nsays = "No."\nedits = [["x * x", "{text}"]]\n'
            for i, text in enumerate(wrong)
        )
    )
    catalog = Catalog([str(folder.parent)])
    [pack] = catalog.packs.values()
    report = prove(sandbox, pack, folder, Options(mutants=False))
    findings = [found for found in report.findings if found.file.endswith("description.md")]
    assert [finding.line for finding in findings] == lines
    assert all('"0: x + x", "1: x + x".' in finding.message for finding in findings)
    assert sameness(sandbox, catalog.find("square"), source) == [True]
