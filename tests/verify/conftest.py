import pytest

from judge.catalog.catalog import Catalog
from judge.verify.prove import Options, prove
from judge.verify.scaffold import scaffold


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
