"""A library is one file and one line: its solutions get it, and no others do."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from judge.paths import PACKAGE_DIR
from judge.sandbox.runtimes import runtime_for
from tests.conftest import FIXTURE_PACK
from tests.support import edit

RUNTIME = """
from judge.sandbox.runtime import MB, Runtime

class Yaml(Runtime):
    package = "yaml"
    memory_bytes = 64 * MB

    def to_plain(self, value):
        import yaml
        return value.value if isinstance(value, yaml.Node) else value
"""
HEAD = "def double(values):\n    "


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    root = tmp_path_factory.mktemp("checkout")
    shutil.copytree(PACKAGE_DIR, root / "judge")
    (root / "judge/sandbox/runtimes/yaml.py").write_text(RUNTIME)
    edit(root / "judge/sandbox/runtimes/__init__.py", '"scipy:SciPy"', '"scipy:SciPy", "yaml:Yaml"')

    def judge(code):
        (root / "mine.py").write_text(code)
        words = ["-m", "judge", "run", "double", "mine.py", "--json", "--pack", str(FIXTURE_PACK)]
        environment = os.environ | {"MLJUDGE_DATA_DIR": str(root / "data")}
        done = subprocess.run([sys.executable, *words], cwd=root, env=environment, stdout=-1)
        return json.loads(done.stdout)

    return judge


def test_code_that_imports_it_gets_it_and_its_values_cross(run):
    code = f"import yaml\n{HEAD}return yaml.SequenceNode('', [2 * v for v in values])"
    assert run(code)["verdict"] == "accepted"


def test_its_own_limit_holds(run):
    result = run(f"import yaml\n{HEAD}return bytearray(100 * 2**20)")
    assert (result["verdict"], "64 MB" in result["message"]) == ("memory_limit", True)


def test_other_code_does_not(run):
    check = "import sys\nassert 'yaml' not in sys.modules  # import yaml\n"
    assert run(f"{check}{HEAD}return [2 * v for v in values]")["verdict"] == "accepted"


@pytest.mark.parametrize(
    ("source", "allowed", "package"),
    [("import scipy", [], "numpy"), ("pass", ["scipy.optimize.linprog"], "scipy")],
)
def test_a_closed_library_goes_by_what_the_problem_allows(source, allowed, package):
    assert runtime_for(source, allowed).package == package
