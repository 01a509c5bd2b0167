import pytest

from judge.catalog.catalog import Catalog
from judge.verify.proof import Proof
from judge.verify.prove import Options, prove
from judge.verify.report import VerifyReport
from judge.verify.scaffold import scaffold
from judge.verify.subject import Subject


@pytest.fixture
def folder(tmp_path):
    """A sound problem, the mean absolute error, in which to plant a fault."""
    return scaffold(tmp_path / "course", "misses")


@pytest.fixture
def verify(sandbox):
    def run(folder, *, update=False, mutants=False):
        [pack] = Catalog([str(folder.parent)]).packs.values()
        return prove(sandbox, pack, folder, Options(update=update, mutants=mutants))

    return run


@pytest.fixture
def run_check(sandbox):
    """One check alone, for when another test shows that `verify` makes it."""

    def run(check, folder):
        problem = Catalog([str(folder.parent)]).find("misses")
        report = VerifyReport(folder, bundled=False)
        check(Subject(sandbox, problem, Proof(folder / "proof.py", problem)), report)
        return report

    return run
