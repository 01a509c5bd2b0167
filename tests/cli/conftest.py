import os
import subprocess

import pytest

from tests.cli.command import COMMAND


@pytest.fixture(autouse=True)
def desk_folder(tmp_path, monkeypatch):
    """An empty working folder, in a terminal of known width."""
    folder = tmp_path / "my work"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("COLUMNS", "100")
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE", "PYTHONUNBUFFERED"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def mljudge(pack):
    """Runs the real command, on the fixture pack unless told `packs=()`."""

    def call(*words, status=0, packs=(pack,), **environment):
        options = [word for folder in packs for word in ("--pack", folder)]
        done = subprocess.run(
            [COMMAND, *words, *options],
            capture_output=True,
            encoding="utf-8",
            env=os.environ | environment,
            timeout=60,
        )
        assert done.returncode == status, done.stdout + done.stderr
        assert "Traceback (most recent call last)" not in done.stderr
        return done

    return call
