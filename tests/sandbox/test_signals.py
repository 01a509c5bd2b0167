"""What befalls a child from outside is the judge's trouble. What its code does is its own."""

import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from judge.sandbox import meter
from judge.sandbox.base import SandboxError
from judge.sandbox.job import Plan, Program
from judge.sandbox.session import Session
from judge.sandbox.start import start_sandbox
from tests.sandbox.processes import has_ended, wait_for
from tests.support import double_after

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signals.")

NAPS = """
import os, time
def nap(seconds):
    time.sleep(seconds)
    return os.getpid()
"""
# Sends its whole process group what Ctrl+C sends, in the middle of a case and before another.
INTERRUPTED_HOST = f"""
import os, signal
from judge.sandbox.job import Plan, Program
from judge.sandbox.session import Session
from judge.sandbox.start import start_sandbox

program = Program({NAPS!r}, Plan.of_function("nap"))
signal.signal(signal.SIGINT, lambda *_: None)
with start_sandbox("process") as sandbox:
    for _ in range(2):
        with Session(sandbox, program, case_seconds=9) as session:
            attempts = session.run([[0], [0.2]], shown=False)
            next(attempts)
            os.killpg(0, signal.SIGINT)
            assert next(attempts).failure is None
"""
VANISHING_HOST = """
import os
from judge.sandbox.job import Plan, Program
from judge.sandbox.session import Session
from judge.sandbox.start import start_sandbox

source = '''
import os, time
def spin(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end: pass
    return os.getpid()
'''
program = Program(source, Plan.of_function("spin"))
session = Session(start_sandbox("process"), program, case_seconds=9)
print(next(session.run([[0], [60]], shown=False)).value, flush=True)
os._exit(0)
"""


def napping(sandbox, case_seconds=9):
    return Session(sandbox, Program(NAPS, Plan.of_function("nap")), case_seconds=case_seconds)


def begin_a_nap(session, seconds):
    """The child's process, and what will yield the outcome of its nap."""
    attempts = session.run([[0], [seconds]], shown=False)
    return psutil.Process(next(attempts).value), attempts


@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL", "SIGINT", "SIGHUP"])
def test_a_signal_from_outside_is_the_judges_failure(back_end, name):
    if signal.getsignal(number := signal.Signals[name]) is signal.SIG_IGN:
        number = signal.SIGTERM  # Under nohup children ignore it too, and nothing happens.
    with napping(back_end) as session:
        child, attempts = begin_a_nap(session, 5)
        child.send_signal(number)
        with pytest.raises(SandboxError, match=f"from outside, by signal {number:d}"):
            next(attempts)


@pytest.mark.parametrize(
    "ending",
    [
        "os.abort()",
        "os._exit(128 + signal.SIGTERM)",
        "os._exit(-signal.SIGKILL)",
        "raise KeyboardInterrupt",
        "os.closerange(3, 64)",
    ],
)
def test_code_that_ends_itself_is_at_fault(submit, back_end, ending):
    result = submit(back_end, double_after(f"import os, signal; {ending}"))
    assert result.verdict == "runtime_error"


@pytest.mark.parametrize(
    ("pretence", "verdict"),
    [
        ("os.kill(os.getpid(), signal.SIGKILL)", "runtime_error"),
        ("signal.raise_signal(signal.SIGTERM)", "runtime_error"),
        ("signal.pthread_kill(_thread.get_ident(), signal.SIGSTOP)", "runtime_error"),
        ("signal.setitimer(signal.ITIMER_REAL, 0.01); time.sleep(9)", "runtime_error"),
        ("signal.setitimer(signal.ITIMER_VIRTUAL, 0.01); sum(range(10**9))", "runtime_error"),
        ("signal.setitimer(signal.ITIMER_PROF, 0.01); sum(range(10**9))", "runtime_error"),
        ("os.closerange(3, 64); time.sleep(9)", "time_limit"),
    ],
)
def test_confined_code_cannot_pass_for_the_victim(submit, confined, hurried, pretence, verdict):
    code = double_after(f"import _thread, os, signal, time; {pretence}")
    assert submit(confined, code, hurried).verdict == verdict


def test_a_spare_that_has_died_is_not_handed_out():
    with start_sandbox("process") as sandbox:
        spare = psutil.Process(sandbox._spare._process.pid)
        spare.kill()
        wait_for(lambda: has_ended(spare) and spare.num_threads() <= 1)
        with napping(sandbox) as session:
            assert next(session.run([[0]], shown=False)).failure is None


def test_an_interrupt_for_the_host_reaches_no_child():
    subprocess.run([sys.executable, "-c", INTERRUPTED_HOST], start_new_session=True, check=True)


def test_a_busy_child_ends_with_its_host(tmp_path):
    with subprocess.Popen(
        [sys.executable, "-c", VANISHING_HOST],
        stdout=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(tmp_path)},
    ) as host:
        pid = int(host.stdout.readline())
    wait_for(lambda: not psutil.pid_exists(pid) or has_ended(psutil.Process(pid)))


def test_a_stopped_child_is_the_judges_failure(back_end):
    with napping(back_end, case_seconds=0.3) as session:
        child, attempts = begin_a_nap(session, 5)
        child.suspend()
        with pytest.raises(SandboxError, match="stopped from outside"):
            next(attempts)


def test_an_hour_with_the_machine_suspended_is_not_charged(sandbox, monkeypatch):
    with napping(sandbox) as session:
        _, attempts = begin_a_nap(session, 0.5)
        wakes_at = time.monotonic() + 0.1

        def clock():
            return (now := time.monotonic()) + 3600 * (now > wakes_at)

        monkeypatch.setattr(meter, "monotonic", clock)
        assert next(attempts).failure is None
