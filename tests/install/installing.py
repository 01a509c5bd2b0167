"""Installs mljudge as its users do, and runs it as an ordinary user."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
PIP = (sys.executable, "-m", "pip")
UV_PIP = (sys.executable, "-m", "uv", "pip")
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
# It has no account, as in a container that is started with --user.
THROWAWAY_ID = 54321
AS_ORDINARY_USER = (
    {"user": THROWAWAY_ID, "group": THROWAWAY_ID, "extra_groups": []} if IS_ROOT else {}
)
MOST_USED = (
    *("judge.cli.app", "judge.cli.solve", "judge.client.local", "judge.formats.native.compile"),
    *("web.serve", "alembic.command", "sqlalchemy.dialects.sqlite", "numpy.random"),
)
"""An ordinary user can't write their bytecode, so it is written at installing."""


class Installation:
    def __init__(self, prefix):
        self.python = prefix / "bin/python"
        (self.command,) = prefix.glob("**/bin/mljudge")
        self.home = prefix / "home"
        self.home.mkdir()
        if IS_ROOT:
            os.chown(self.home, THROWAWAY_ID, THROWAWAY_ID)
        self.package = Path(self.evaluate("judge", "judge.__path__[0]"))

    def evaluate(self, module, expression):
        code = f"import {module}; print({expression})"
        return output_of(self.python, "-c", code, **self._session()).strip()

    def run(self, *args, **variables):
        session = self._session(**variables)
        return subprocess.run([self.command, *args], capture_output=True, text=True, **session)

    def start(self, *args):
        session = self._session()
        return subprocess.Popen([self.command, *args], stdout=subprocess.PIPE, text=True, **session)

    def _session(self, **variables):
        """A new user's shell: outside the checkout, and with none of our settings."""
        kept = ("LD_LIBRARY_PATH", "OPENBLAS_CORETYPE")
        environment = {name: os.environ[name] for name in kept if name in os.environ}
        environment |= {"HOME": str(self.home), "PATH": os.defpath, **variables}
        return {"cwd": self.home, "env": environment, **AS_ORDINARY_USER}


def output_of(*command, **options):
    finished = subprocess.run(command, capture_output=True, text=True, **options)
    assert finished.returncode == 0, f"{command}\n{finished.stdout}\n{finished.stderr}"
    return finished.stdout


def ordinary_python():
    """Root's own Python often lies under /root, where nobody else may look."""
    for python in ("/usr/bin/python3", sys.executable) if IS_ROOT else (sys.executable,):
        python = Path(python).resolve()
        check = [python, "-c", "import sys; sys.exit(sys.version_info < (3, 11))"]
        try:
            if subprocess.run(check, cwd="/", **AS_ORDINARY_USER).returncode == 0:
                return python
        except OSError:
            continue
    return None


def snapshot(folder):
    """A repository of the files as they are now. Building in place would disturb other tests."""
    output_of("git", "init", folder)
    author = ("-c", "user.name=Tests", "-c", "user.email=tests@example.org")
    git = ("git", f"--git-dir={folder / '.git'}", *author)
    output_of(*git, f"--work-tree={ROOT}", "add", "--all", cwd=ROOT)
    output_of(*git, "commit", "--no-gpg-sign", "--no-verify", "-m", "Snapshot", cwd=folder)
    return folder


def with_an_old_node(folder):
    """An environment whose Node.js is too old to build the front end."""
    folder.mkdir()
    for name, script in {"node": "echo v12.22.9", "npm": "exit 1"}.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    return os.environ | {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}


def wheel_of(source, folder, environment):
    output_of(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, source, env=environment)
    (wheel,) = folder.glob("mljudge-*.whl")
    return wheel


def install_in_a_venv(python, wheel, prefix):
    """With only what the wheel asks for. uv does that in a second, and pip in twenty."""
    output_of(python, "-m", "venv", "--without-pip", prefix)
    pins = ("--constraint", "constraints.txt")
    output_of(*UV_PIP, "install", "--python", prefix / "bin/python", *pins, wheel, cwd=ROOT)
    output_of(prefix / "bin/python", "-I", "-c", f"import {', '.join(MOST_USED)}")
    return prefix


def install_without_a_venv(python, wheel, prefix, *, dependencies_from):
    """In a copy of the interpreter, whose packages lie inside its standard library's folder."""
    where = "import os, sys; print(os.path.dirname(os.__file__), sys.prefix, sep='\\n')"
    library, old_prefix = map(Path, output_of(python, "-c", where).splitlines())
    new_library = prefix / library.relative_to(old_prefix)
    unneeded = shutil.ignore_patterns("*-packages", "config-*", "test", "EXTERNALLY-MANAGED")
    shutil.copytree(library, new_library, symlinks=True, ignore=unneeded)
    (prefix / "bin").mkdir()
    shutil.copy(python, prefix / "bin/python")

    where = "import site; print(*site.getsitepackages(), sep='\\n')"
    choices = map(Path, output_of(prefix / "bin/python", "-c", where).splitlines())
    packages = next(choice for choice in choices if choice.parent == new_library)
    # Linked, so that their bytecode comes along.
    shutil.copytree(dependencies_from, packages, copy_function=os.link)
    for pattern in ("judge", "web", "mljudge-*"):
        shutil.rmtree(next(packages.glob(pattern)))
    (packages / "mljudge.py").unlink()
    pip = (*PIP, "--python", prefix / "bin/python")
    output_of(*pip, "install", "--no-deps", "--target", packages, wheel)
    return prefix
