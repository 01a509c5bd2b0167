"""A bundled problem of each kind passes every check but the mutants.

CI proves the folders that a change touches, and `make verify` proves them all.
"""

import pytest

from judge.verify.effort import effort_for
from judge.verify.prove import Options, prove

pytestmark = pytest.mark.usefixtures("warm_data_dir")

KINDS = {
    "a function of one number": "sigmoid",
    "a case with a waiver": "log-loss",
    "a tuple, and banned functions": "least-squares-line",
    "a module, in torch alone": "lora",
    "trees": "decision-tree-predictions",
    "text": "byte-pair-merges",
    "fragile ties": "uncertainty-sampling",
    "linear algebra, with leeway": "pca",
    "float32 arrays, with no loop": "pairwise-distances",
    "a class with steps": "bernoulli-naive-bayes",
    "a random answer, in torch too": "dropout",
    "a checker, and SciPy": "linear-programming-classifier",
}


@pytest.mark.parametrize("slug", KINDS.values(), ids=KINDS)
def test_a_problem_is_proven(sandbox, catalog, slug):
    [(pack, folder)] = catalog.folders([slug])
    report = prove(sandbox, pack, folder, Options(mutants=False))
    assert [str(fault) for fault in report.findings] == []
    assert report.generated >= effort_for(catalog.find(slug)).fewest_generated
    assert report.hunts == 3


def test_no_folder_has_a_fault(catalog):
    assert catalog.faults() == []
