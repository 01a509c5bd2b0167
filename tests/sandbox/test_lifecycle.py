"""The sandbox serves many at once, outlives its fork server, and leaves nothing behind."""

import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from judge.errors import UserError
from judge.grading.grade import grade
from judge.sandbox.selfcheck import can_run
from judge.sandbox.start import start_sandbox
from tests.sandbox.conftest import CONFINED
from tests.sandbox.processes import has_ended, wait_for
from tests.support import RIGHT, double_after

# A child that has mapped this much is visibly in the middle of a case.
BALLAST_BYTES = 200 * 2**20
LINGERS = double_after(f"""
    if values == [1, 2]:
        import time
        ballast = bytes({BALLAST_BYTES})
        time.sleep(0.5)
""")
ORPHAN = """
import os, time
from judge.sandbox.inside.confine import die_with

server = os.getpid()
if os.fork() == 0:
    while os.getppid() == server:
        time.sleep(0.01)
    os.write(1, b"orphaned")
    die_with(server)
    os.write(1, b", and lives on")
"""


@pytest.fixture(params=CONFINED)
def own_sandbox(request):
    with start_sandbox(request.param) as sandbox:
        assert can_run(sandbox)
        yield sandbox


def busy_child(server):
    for child in server.children():
        try:
            if child.memory_info().vms > server.memory_info().vms + BALLAST_BYTES / 2:
                return child
        except psutil.NoSuchProcess:
            pass
    return None


def test_a_fork_server_killed_while_idle_comes_back(own_sandbox, double):
    server = psutil.Process(own_sandbox.fork_server_pid)
    server.kill()
    assert grade(own_sandbox, double, RIGHT, hidden=True).verdict == "accepted"
    wait_for(lambda: has_ended(server))
    assert can_run(own_sandbox)
    assert own_sandbox.fork_server_pid != server.pid


def test_a_fork_server_killed_mid_run_costs_the_learner_nothing(own_sandbox, double):
    server = psutil.Process(own_sandbox.fork_server_pid)
    with ThreadPoolExecutor() as pool:
        running = pool.submit(grade, own_sandbox, double, LINGERS, hidden=True)
        child = wait_for(lambda: busy_child(server))
        server.kill()
        assert running.result().verdict == "accepted"
    assert has_ended(child)
    assert own_sandbox.fork_server_pid != server.pid


@pytest.mark.skipif(not CONFINED, reason="needs Linux")
def test_a_child_ends_if_its_server_dies_just_after_forking_it():
    assert subprocess.check_output([sys.executable, "-c", ORPHAN], timeout=60) == b"orphaned"


def test_no_child_outlives_its_verdict_or_its_sandbox(own_sandbox, hurried):
    server = psutil.Process(own_sandbox.fork_server_pid)
    code = double_after("import os; print(os.getpid())\nwhile True: pass")
    pid = int(grade(own_sandbox, hurried, code, hidden=True).cases[0].trial.output)
    wait_for(lambda: not psutil.pid_exists(pid))
    family = [server, *server.children()]
    own_sandbox.close()
    wait_for(lambda: all(map(has_ended, family)))


def test_a_closed_sandbox_is_the_judges_fault(double):
    sandbox = start_sandbox()
    sandbox.close()
    result = grade(sandbox, double, RIGHT, hidden=True)
    assert result.verdict == "judge_error"
    assert "not your code" in result.message
    assert not can_run(sandbox)


def test_concurrent_submissions_each_get_their_own_result(request, back_end, double):
    is_cheap = back_end.confined and "on_torch" not in request.node.name
    endings = {"accepted": "pass", "wrong_answer": "return 0", "runtime_error": "1 / 0"}
    wanted = list(enumerate(list(endings) * (10 if is_cheap else 1)))

    def judge(number, verdict):
        code = double_after(f"print({number}); {endings[verdict]}")
        result = grade(back_end, double, code, hidden=True)
        return int(result.cases[0].trial.output), result.verdict

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(judge, *zip(*wanted, strict=True))) == wanted


def test_a_stuck_submission_holds_up_no_other(own_sandbox, double):
    stuck = LINGERS.replace("sleep(0.5)", "sleep(60)")
    patient = double.model_copy(update={"time_limit": 30})
    server = psutil.Process(own_sandbox.fork_server_pid)
    with ThreadPoolExecutor() as pool:
        running = pool.submit(grade, own_sandbox, patient, stuck, hidden=True)
        child = wait_for(lambda: busy_child(server))
        assert grade(own_sandbox, double, RIGHT, hidden=True).verdict == "accepted"
        assert not running.done()
        child.send_signal(signal.SIGSEGV)  # After any other, it would be judged again.


@pytest.mark.parametrize("draw", ["random.random()", "numpy.random.rand()"])
def test_siblings_draw_different_random_numbers(confined, double, draw):
    code = double_after(f"import random, numpy; print({draw})")
    drawn = {grade(confined, double, code, hidden=False).cases[0].trial.output for _ in range(4)}
    assert len({float(number) for number in drawn}) == 4


def test_an_unknown_back_end_is_refused_with_the_choices(monkeypatch):
    monkeypatch.setenv("MLJUDGE_SANDBOX", "none")
    with pytest.raises(UserError, match=r"MLJUDGE_SANDBOX is 'none'.*process"):
        start_sandbox()
