"""What other builds of Python, kernels and systems do differently, acted out on this one.

`make pythons` tries the real ones.
"""

import mimetypes
import os
import platform
import subprocess
import sys

import psutil
import pytest

from judge.grading.grade import grade
from judge.sandbox.base import interpreter_environment
from tests.cli.command import COMMAND
from tests.conftest import FIXTURE_PACK
from tests.support import RIGHT, double_after
from web.assets import FOLDER, Assets

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")

ENTER_THE_WALLS = """
import os, pyseccomp
{difference}
from judge.sandbox.inside.confine import Walls
import numpy
from judge.sandbox.runtimes import NUMPY
Walls(NUMPY, use_landlock=True).enter()
try:
    os.pipe()
except PermissionError:
    os._exit(42)
"""
RAW_CALL = """
    import ctypes, os
    libc = ctypes.CDLL(None, use_errno=True)
    path, room = {path!r}.encode(), ctypes.create_string_buffer(512)
    print(libc.syscall({number}, {arguments}) >= 0)
"""


@needs_linux
@pytest.mark.parametrize(
    "difference",
    ["vars(os).pop('memfd_create', None)", "pyseccomp.set_api(2)"],
    ids=["conda-forge has no memfd_create", "gVisor has no KILL_PROCESS"],
)
def test_the_walls_go_up(difference):
    script = ENTER_THE_WALLS.format(difference=difference)
    assert subprocess.run([sys.executable, "-c", script]).returncode == 42


@needs_linux
def test_older_and_newer_calls_for_files_are_treated_like_the_usual_ones(
    back_ends, double, tmp_path
):
    import landlockpy
    import pyseccomp

    (canary := tmp_path / "canary").write_text("canary")
    calls = [("statx", os.__file__, "-100, path, 0, 0, room", True)]
    if platform.machine() == "x86_64":
        calls += [
            ("stat", os.__file__, "path, room", True),
            ("lstat", os.__file__, "path, room", True),
            ("open", os.__file__, "path, os.O_RDONLY", True),
            ("open", str(canary), "path, os.O_RDONLY", False),
            ("open", str(canary), "path, os.O_RDONLY | os.O_TRUNC", False),
            ("open", str(canary), "path, os.O_WRONLY", False),
        ]
    for name, path, arguments, allowed in calls:
        number = pyseccomp.resolve_syscall(pyseccomp.Arch.NATIVE, name)
        code = double_after(RAW_CALL.format(path=path, number=number, arguments=arguments))
        for kind, expected in ("landlock", allowed and landlockpy.supported()), ("seccomp", False):
            result = grade(back_ends[kind], double, code, hidden=False)
            assert result.cases[0].trial.output == f"{expected}\n", (kind, name, arguments)
    assert canary.read_text() == "canary"


def test_mkl_is_kept_from_starting_openmp():
    assert interpreter_environment()["MKL_THREADING_LAYER"] == "SEQUENTIAL"


@pytest.mark.parametrize("sleep", ["time.sleep(9)", "for _ in range(45): time.sleep(0.2)"])
def test_sleep_is_noticed_where_the_system_does_not_report_it(
    back_ends, double, monkeypatch, sleep
):
    monkeypatch.setattr(psutil, "LINUX", False)
    monkeypatch.setattr(psutil.Process, "status", lambda _: psutil.STATUS_RUNNING)
    problem = double.model_copy(update={"time_limit": 0.25, "pool": []})
    result = grade(
        back_ends["process"], problem, double_after(f"import time\n{sleep}"), hidden=False
    )
    assert result.verdict == "time_limit"
    assert "0.25 s on one case" in result.message


def test_media_types_do_not_come_from_the_machine(monkeypatch):
    mimetypes.init()
    for suffix in (".js", ".css"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    assets, request = Assets(), {"type": "http", "headers": []}
    served = {
        path.suffix: assets.file_response(path, path.stat(), request).headers["content-type"]
        for path in FOLDER.iterdir()
    }
    assert served[".js"] == "text/javascript; charset=utf-8"
    assert served[".css"] == "text/css; charset=utf-8"
    assert "application/octet-stream" not in served.values()


def test_piped_output_is_utf_8_whatever_the_code_page(tmp_path, warm_data_dir):
    (file := tmp_path / "mine.py").write_text(RIGHT)
    command = [COMMAND, "run", "double", file, "--pack", FIXTURE_PACK]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "✓".encode() in output
