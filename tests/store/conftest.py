import pytest

from judge.store.store import Store


@pytest.fixture
def store(each_database):
    with Store() as opened:
        yield opened
