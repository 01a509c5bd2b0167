import json
import os
import re
import shlex
import subprocess
import sys

import pytest

from judge.store.owners import LOCAL_OWNER
from judge.store.store import Store
from tests.cli.command import COMMAND, RIGHT, WRONG, WRONG_ON_NEGATIVES, saved
from tests.store.samples import history_of

NAIVE_SOFTMAX = """import math
def softmax(z):
    floor = max(0, max(z))
    e = [math.exp(v - floor) for v in z]
    return [v / sum(e) for v in e]
"""


def history():
    with Store() as store:
        return [(s.code, s.verdict) for s in history_of(store, LOCAL_OWNER)]


@pytest.mark.own_process
def test_run_judges_the_examples_and_submit_everything(mljudge):
    file = saved(WRONG_ON_NEGATIVES)
    assert "✓ Accepted · 2 of 2 examples passed" in mljudge("run", "double", file).stdout
    assert history() == []

    output = mljudge("submit", "1", file, status=1).stdout
    assert "✗ Wrong answer · 4 of 5 cases passed" in output
    assert "Hidden: A negative number" in output
    assert "424242" not in output
    assert history() == [(WRONG_ON_NEGATIVES, "wrong_answer")]


def test_an_accepted_submit_points_to_the_next_problem(mljudge):
    assert "mljudge show column-sums --pack" in mljudge("submit", saved(RIGHT)).stdout


def test_a_tracks_last_problem_points_to_the_next_track(mljudge, catalog):
    file = saved(catalog.find("train-and-score").reference)
    output = mljudge("submit", "train-and-score", file, "--pack", "builtin").stdout
    assert "The next track, Classics, starts with" in output
    assert "mljudge show matrix-vector-product" in output


def test_json_is_the_whole_result_and_nothing_else(mljudge):
    result = json.loads(mljudge("submit", saved(WRONG), "--json", status=1).stdout)
    assert (result["verdict"], result["passed"], result["total"]) == ("wrong_answer", 1, 5)
    assert result["cases"][0]["trial"]["got"] == [3, 6]
    assert {"diagnosis", "counterexample"} <= result.keys()


def test_a_failed_example_shows_where_the_values_differ(mljudge):
    code = "def double(values):\n    print('got', values)\n    return [2, 5]\n"
    assert (
        "  values    [1, 2]\n"
        "  expected  [2, 4]\n"
        "  got       [2, 5]\n"
        "                ^\n"
        "  printed   got [1, 2]\n"
    ) in mljudge("run", saved(code), status=1).stdout


def test_an_error_shows_the_learners_own_lines(mljudge):
    code = "def half(v):\n    return v / 0\n\ndef double(values):\n    return half(values[0])\n"
    output = mljudge("run", saved(code), status=1).stdout
    assert "line 5, in double\n    return half(values[0])\n  line 2, in half\n" in output
    assert "ZeroDivisionError" in output


def test_prints_are_shown_when_the_examples_pass(mljudge):
    code = RIGHT.replace("    return", "    print('debug', values)\n    return")
    assert "debug [0.25]" in mljudge("run", saved(code)).stdout


def test_a_counterexample_comes_with_a_command_that_replays_it(mljudge):
    file = saved(NAIVE_SOFTMAX, "it's mine.py")
    output = mljudge("submit", file, packs=(), status=1).stdout
    assert "A small input on which it fails" in output
    _, *words = shlex.split(output.split("Replay that input: ")[1])
    assert "ZeroDivisionError" in mljudge(*words, packs=(), status=1, own_process=True).stdout


def test_a_known_mistake_is_named(mljudge, catalog):
    code = "import math\ndef softmax(z):\n    return [math.exp(v - max(z)) for v in z]\n"
    diagnosis = json.loads(mljudge("submit", saved(code), "--json", packs=(), status=1).stdout)
    output = mljudge("submit", "mine.py", packs=(), status=1).stdout
    assert f"Diagnosis {diagnosis['diagnosis']}" in " ".join(output.split())


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf# mljudge: double\r\ndef double(v):\r\n\treturn [2 * x for x in v]",
        b"# -*- coding: latin-1 -*-\n# caf\xe9\n" + RIGHT.encode(),
        RIGHT.replace("\n", "\r").encode(),
    ],
    ids=["BOM, CRLF and tabs", "coding line", "CR"],
)
def test_files_work_as_editors_save_them(mljudge, data):
    assert "5 of 5" in mljudge("submit", saved(data)).stdout


def test_a_syntax_error_under_a_header_gets_its_verdict(mljudge):
    output = mljudge("submit", saved("# mljudge: double\nx = (1,\n"), status=1).stdout
    assert "✗ Syntax error · 1. Double a list" in output
    assert "line 2" in output


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["dubble", "mine.py"], "Did you mean double?"),
        (["double", "missing.py"], "Can't read missing.py"),
        (["double", "."], "Can't read ."),
        (["mine.py", "double"], "with the problem in front"),
        (["double"], "mljudge start"),
        (["double", "huge.py"], "over the limit of 256 kB"),
        (["x" * 5000], "There is no"),
        ([], "Missing argument"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_call_exits_with_2_and_stores_nothing(mljudge, words, message):
    saved(RIGHT)
    saved("#" * 300_000, "huge.py")
    done = mljudge("submit", *words, "--json", status=2)
    assert message in done.stderr
    assert done.stdout == ""
    assert history() == []


def test_a_broken_problem_is_a_fault_of_the_judge(mljudge, pack):
    (pack / "001-double" / "tests.json").write_text("{")
    for words in (["double", saved(RIGHT)], ["mine.py"], ["double"]):
        result = json.loads(mljudge("submit", *words, "--json", status=2).stdout)
        assert result["verdict"] == "judge_error"
        assert "tests.json" in result["message"]


def test_nobodys_text_acts_as_markup_or_an_escape(mljudge, pack):
    description = pack / "001-double" / "description.md"
    text = description.read_text().replace("Double a list", r'"[/b] :cat: \e]0;title\a"')
    description.write_text(text + "\n\x1b]0;statement\a [/i]\n\n    \x9b2J\n")
    code = r"""def double(values):
    print("[/red]\x1b]0;printed\a")
    raise ValueError("[/]\x1b]0;raised\a \ud800")
"""
    for words, status in ((["run", saved(code)], 1), (["show", "1"], 0), (["list"], 0)):
        colours = {"FORCE_COLOR": "1", "TERM": "xterm"}
        # How half of a character is written depends on the process's own streams.
        output = mljudge(*words, status=status, own_process="run" in words, **colours).stdout
        assert "\x1b[" in output
        assert not any(control in output for control in ("\x1b]", "\a", "\x9b"))
        assert r"[/b] :cat: \x1b]0;title\x07" in output


@pytest.mark.own_process
def test_a_terminal_without_unicode_still_gets_the_verdict(mljudge):
    assert "Accepted" in mljudge("submit", saved(RIGHT), PYTHONIOENCODING="ascii").stdout


@pytest.mark.own_process
def test_an_unconfined_sandbox_is_announced_beside_the_json(mljudge):
    done = mljudge("submit", saved(RIGHT), "--json", MLJUDGE_SANDBOX="process")
    assert "not in a sandbox" in done.stderr
    assert json.loads(done.stdout)["verdict"] == "accepted"


def imported_by(*words):
    command = [sys.executable, "-v", "-m", "judge", *words]
    trace = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    return set(re.findall(r"^import '(.+?)'", trace, re.MULTILINE))


@pytest.mark.parametrize("option", ["--version", "--help"])
def test_naming_the_commands_loads_neither_the_store_nor_the_models(option):
    imported = imported_by(option)
    assert "judge.cli.app" in imported
    assert not imported & {"sqlalchemy", "pydantic"}


def test_submit_leaves_the_slow_imports_alone(mljudge, pack):
    mljudge("submit", saved(RIGHT))
    imported = imported_by("submit", "mine.py", "--pack", pack)
    assert "judge.queue.judging" in imported
    slow = {"alembic", "numpy", "yaml", "fastapi", "markdown_it", "rich.syntax"}
    for_a_site = {"sqlalchemy.dialects.postgresql", "psycopg", "pgqueuer", "prometheus_client"}
    for_others = {"httpx", "watchfiles", "argon2", "judge.store.accounts", "judge.cli.reading"}
    for_others |= {"judge.models.api", "judge.store.marks", "judge.ipynb"}
    for_others |= {"sklearn", "charset_normalizer", "judge.models.lab", "judge.models.scorecard"}
    for_others |= {"judge.hunts", "judge.models.planted"}
    for_others |= {"judge.study", "judge.models.study", "judge.store.study_tables"}
    deferred = {"asyncio.events", "importlib.metadata._meta"}
    assert imported & (slow | for_a_site | for_others | deferred) == set()


def test_a_closed_pipe_is_not_taken_for_wrong_code(pack, warm_data_dir):
    unread, written = os.pipe()
    os.close(unread)
    with os.fdopen(written, "wb") as output:
        done = subprocess.run([COMMAND, "run", saved(RIGHT), "--pack", pack], stdout=output)
    assert done.returncode == 141


def test_own_input_goes_in_order_or_by_name(mljudge):
    file = saved("def column_sums(rows, scale):\n    return [sum(c) for c in zip(*rows)]\n")
    assert "agrees" in mljudge("try", file, "scale=1", "[[1, 2], [3, 4]]").stdout
    output = mljudge("try", "2", file, "[[1, 20], [300, 4]]", "-1e1", status=1).stdout
    assert "  rows      [[  1, 20],\n             [300,  4]]\n" in output
    assert "expected  [-3010.0, -240.0]" in output
    assert history() == []


@pytest.mark.parametrize(
    ("values", "message"),
    [
        (["[1,", "2]"], "Put each in quotes"),
        (["[1]", "values=[2]"], "given twice"),
        (["--jsn"], "No such option"),
        ([], "Give a value for values"),
    ],
)
def test_bad_own_input_is_explained(mljudge, values, message):
    assert message in mljudge("try", saved(RIGHT), *values, status=2).stderr
