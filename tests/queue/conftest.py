import pytest

from judge.catalog.catalog import Catalog


@pytest.fixture
def course(pack):
    return Catalog([str(pack)])
