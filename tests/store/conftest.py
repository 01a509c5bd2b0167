import pytest

from judge.store.store import Store


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path / "work.db") as opened:
        yield opened
