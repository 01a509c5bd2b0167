import pytest

from tests.cli.conftest import mljudge, working_folder  # noqa: F401
from tests.formats.deepml.questions import write_checkout


@pytest.fixture
def pack(tmp_path):
    return write_checkout(tmp_path / "checkout")
