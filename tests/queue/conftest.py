import pytest

from judge.packs.catalog import Catalog


@pytest.fixture
def course(pack):
    return Catalog([str(pack)])
