import pytest

from tests.cli.conftest import working_folder  # noqa: F401


@pytest.fixture(autouse=True)
def _warm(warm_data_dir):
    """No test here is about a first start."""
