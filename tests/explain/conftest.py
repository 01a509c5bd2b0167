import pytest


@pytest.fixture(autouse=True)
def _warm(shared_caches):
    """No test here is about a first start."""
