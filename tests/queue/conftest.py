import pytest

from judge.packs.catalog import Catalog
from judge.store.store import Store


@pytest.fixture
def store(each_database):
    with Store() as opened:
        yield opened


@pytest.fixture
def course(pack):
    return Catalog([str(pack)])
