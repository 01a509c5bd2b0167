import os
import sys
import tempfile
from pathlib import Path

import pytest

from tests.install.installing import (
    Installation,
    install_in_a_venv,
    install_without_a_venv,
    ordinary_python,
    snapshot,
    wheel_of,
    with_an_old_node,
)


@pytest.fixture(scope="session")
def scratch():
    """Not under pytest's own folder, which no other user may enter."""
    if sys.platform == "win32":
        pytest.skip("These tests install in the layout of Linux and macOS.")
    umask = os.umask(0o022)
    with tempfile.TemporaryDirectory(prefix="mljudge-install-") as folder:
        Path(folder).chmod(0o755)
        yield Path(folder).resolve()
    os.umask(umask)


@pytest.fixture(scope="session")
def wheel(scratch):
    source = f"git+{snapshot(scratch / 'repository').as_uri()}"
    return wheel_of(source, scratch / "wheels", with_an_old_node(scratch / "old-node"))


@pytest.fixture(scope="session")
def python():
    return ordinary_python() or pytest.skip(
        "These tests need a Python 3.11 or later that a user other than root can run."
    )


@pytest.fixture(scope="session")
def in_a_venv(scratch, python, wheel):
    return Installation(install_in_a_venv(python, wheel, scratch / "venv"))


@pytest.fixture(scope="session")
def without_a_venv(scratch, python, wheel, in_a_venv):
    if sys.platform != "linux":
        pytest.skip("Only on Linux can an interpreter be copied, and only there does it matter.")
    prefix, packages = scratch / "prefix", in_a_venv.package.parent
    return Installation(install_without_a_venv(python, wheel, prefix, dependencies_from=packages))


@pytest.fixture(params=["in_a_venv", "without_a_venv"])
def installed(request):
    return request.getfixturevalue(request.param)
