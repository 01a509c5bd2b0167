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
def repository(scratch):
    return snapshot(scratch / "repository")


@pytest.fixture(scope="session")
def python():
    return ordinary_python() or pytest.skip(
        "These tests need a Python 3.11 or later that a user other than root can run."
    )


@pytest.fixture(scope="session")
def from_git(scratch, repository, python):
    return Installation(install_in_a_venv(python, f"git+{repository.as_uri()}", scratch / "venv"))


@pytest.fixture(scope="session")
def from_wheel(scratch, repository, python, from_git):
    if sys.platform != "linux":
        pytest.skip("Only on Linux can an interpreter be copied, and only there does it matter.")
    wheel = wheel_of(repository, scratch / "wheels", with_an_old_node(scratch / "old-node"))
    prefix, packages = scratch / "prefix", from_git.package.parent
    return Installation(install_without_a_venv(python, wheel, prefix, dependencies_from=packages))


@pytest.fixture(params=["from_git", "from_wheel"])
def installed(request):
    return request.getfixturevalue(request.param)
