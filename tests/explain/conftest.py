import gc

import pytest


@pytest.fixture(autouse=True)
def _warm(shared_caches):
    """No test here is about a first start."""


@pytest.fixture(autouse=True)
def _no_garbage_collection():
    """Explain's budget counts this thread's time, and would pay for all earlier tests' garbage."""
    gc.disable()
    yield
    gc.enable()
