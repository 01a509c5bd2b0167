import json
import subprocess
import sys
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from judge.formats.files import read_text

ROOT = Path(__file__).parent.parent
SCHEMA = json.loads((ROOT / "schema/tests.schema.json").read_bytes())
VALIDATOR = Draft202012Validator(SCHEMA)
CASE = {"name": "One", "args": [1]}


def test_the_published_schema_is_current(tmp_path):
    fresh = tmp_path / "schema.json"
    subprocess.run([sys.executable, ROOT / "schema/generate.py", fresh], check=True)
    assert json.loads(fresh.read_bytes()) == SCHEMA, "Run `make schema`."
    Draft202012Validator.check_schema(SCHEMA)


def test_every_bundled_file_validates():
    files = sorted(ROOT.glob("problems/*/tests.json"))
    errors = [
        f"{path}: {error.json_path}: {error.message}"
        for path in files
        for error in VALIDATOR.iter_errors(json.loads(read_text(path)))
    ]
    assert files
    assert errors == []


def test_an_author_may_name_the_schema_and_leave_out_the_answers():
    VALIDATOR.validate({"$schema": "../../schema/tests.schema.json", "examples": [CASE]})


@pytest.mark.parametrize(
    "document",
    [
        {"examples": []},
        {"examples": [{"args": [1]}]},
        {"examples": [CASE | {"args": 1}]},
        {"examples": [CASE | {"expect": 2}]},
        {"examples": [CASE | {"tolerance": {"relative": -1}}]},
        {"examples": [CASE], "hiden": [CASE]},
    ],
    ids=str,
)
def test_a_slip_is_refused(document):
    assert not VALIDATOR.is_valid(document)
