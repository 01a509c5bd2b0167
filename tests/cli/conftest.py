import shutil
from functools import partial

import pytest

from tests.cli.command import run_here, run_in_a_process
from tests.cli.hosted import Site, relay_to
from tests.web.solutions import LEARN


@pytest.fixture(autouse=True)
def working_folder(tmp_path, monkeypatch):
    """An empty working folder, in a terminal of known width."""
    folder = tmp_path / "my work"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("COLUMNS", "100")
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE", "PYTHONUNBUFFERED"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def mljudge(request, sandbox, pack, warm_data_dir):
    """Runs the command, on the fixture pack unless told `packs=()`.

    With `own_process=True`, or in a test so marked, a call starts the installed program.
    """
    is_marked = bool(request.node.get_closest_marker("own_process"))

    def call(*words, status=0, packs=(pack,), own_process=is_marked, **environment):
        run = run_in_a_process if own_process else partial(run_here, sandbox)
        options = [word for folder in packs for word in ("--pack", folder)]
        done = run([*words, *options], environment)
        assert done.returncode == status, done.stdout + done.stderr
        assert "Traceback (most recent call last)" not in done.stderr
        return done

    return call


@pytest.fixture
def site(request, sandbox, pack, tmp_path, empty_database, monkeypatch):
    """Hosts the fixture pack, with the learner's token in MLJUDGE_TOKEN. It takes settings."""
    (pack / "001-double" / "learn.md").write_text(LEARN)
    (folder := tmp_path / "site").mkdir(mode=0o700)
    shutil.copy(empty_database, folder)
    with monkeypatch.context() as patch:
        patch.setenv("MLJUDGE_DATA_DIR", str(folder))
        hosted = Site(sandbox, pack, **getattr(request, "param", {}))
    monkeypatch.setenv("MLJUDGE_TOKEN", hosted.token)
    yield hosted
    hosted.stop()


@pytest.fixture
def relay(site):
    with relay_to(site.url) as started:
        yield started
