import pytest

from judge.grading.grade import grade
from judge.packs.catalog import Catalog
from tests.conftest import FIXTURE_PACK
from tests.judge.support import write_problem


@pytest.fixture(scope="session")
def double():
    return Catalog([str(FIXTURE_PACK)]).find("double")


@pytest.fixture(scope="session")
def column_sums():
    return Catalog([str(FIXTURE_PACK)]).find("column-sums")


@pytest.fixture(scope="session")
def submit(sandbox, double):
    return lambda code, problem=double: grade(sandbox, problem, code, hidden=True)


@pytest.fixture(scope="session")
def make_problem(tmp_path_factory):
    def make(*args, **options):
        pack = tmp_path_factory.mktemp("pack")
        write_problem(pack / "001-f", *args, **options)
        return Catalog([str(pack)]).find("f")

    return make


@pytest.fixture(scope="session")
def answer(submit, make_problem):
    """The result of returning a Python expression where `expected` is right."""

    def judge(expected, expression, settings=""):
        problem = make_problem([(0, expected)], settings=settings)
        imports = "import array, collections, decimal, enum, fractions, numpy as np"
        code = f"{imports}\nfrom math import inf, nan\ndef f(x): return {expression}"
        return submit(code, problem)

    return judge
