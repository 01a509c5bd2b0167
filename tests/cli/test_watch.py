import json
import queue
import signal
import subprocess
import threading
from pathlib import Path

import pytest
from typer.testing import CliRunner

from judge.cli import watch
from judge.cli.app import app
from judge.store.owners import LOCAL_OWNER
from judge.store.store import Store
from tests.cli.command import COMMAND, RIGHT, WRONG, WRONG_ON_NEGATIVES, saved
from tests.cli.test_notebook_files import notebook
from tests.store.samples import history_of


@pytest.fixture
def watcher(pack, warm_data_dir):
    command = [COMMAND, "watch", saved(WRONG), "--json", "--pack", pack]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, text=True, **pipes) as process:
        lines = queue.Queue()
        reader = threading.Thread(target=lambda: [lines.put(line) for line in process.stdout])
        reader.start()

        def next_outcome():
            while not (line := lines.get(timeout=30)).startswith(("{", "Error")):
                pass
            return line if line.startswith("Error") else tuple(json.loads(line).values())[:3]

        yield process, next_outcome
        process.kill()
        reader.join()


def test_each_kind_of_save_is_judged_once(watcher):
    process, next_outcome = watcher
    assert next_outcome() == ("wrong_answer", 0, 2)

    Path(saved(WRONG_ON_NEGATIVES, "mine.py.tmp")).replace("mine.py")
    assert next_outcome() == ("wrong_answer", 4, 5)

    Path("mine.py").rename("mine.py~")
    saved("x = 1\n")
    assert "defines no problem's function" in next_outcome()

    saved(WRONG, "another.py")
    saved(RIGHT)
    assert next_outcome() == ("accepted", 5, 5)

    process.send_signal(signal.SIGINT)
    assert process.wait(30) == 0
    with Store() as store:
        history = history_of(store, LOCAL_OWNER)
    assert [submission.code for submission in history] == [RIGHT, WRONG_ON_NEGATIVES]


def test_a_notebook_is_judged_again_only_when_its_solution_changes(
    pack, warm_data_dir, monkeypatch
):
    saves = ([RIGHT], [RIGHT, "plot(double([1]))"], [WRONG_ON_NEGATIVES], [RIGHT])
    monkeypatch.setattr(watch, "_saves", lambda *_: (notebook(*cells) for cells in saves))
    words = ["watch", str(notebook(RIGHT)), "--json", "--pack", str(pack)]
    lines = CliRunner().invoke(app, words).stdout.splitlines()
    verdicts = [json.loads(line)["verdict"] for line in lines]
    assert verdicts == ["accepted", "wrong_answer", "accepted"]


def test_a_missing_file_is_refused_at_once(mljudge):
    assert "Can't read gone.py" in mljudge("watch", "gone.py", status=2).stderr
