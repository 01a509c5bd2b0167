import pytest

from judge.catalog.catalog import Catalog
from tests.support import write_problem


@pytest.fixture(autouse=True)
def _warm(shared_caches):
    """No test here is about a first start."""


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
