"""Code can't reach files, the environment, the network or other processes."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from judge.sandbox.selfcheck import can_run, find_breaches
from judge.sandbox.start import start_sandbox
from tests.conftest import FIXTURE_PACK
from tests.sandbox.conftest import CONFINED
from tests.support import double_after

SECRET = "canary-5d1c9e"


@pytest.fixture
def canary(tmp_path):
    path = tmp_path / "private" / "canary.txt"
    path.parent.mkdir()
    path.write_text(SECRET)
    return path


@pytest.fixture
def bystander():
    """A process of our own, which ends when its input does."""
    command = [sys.executable, "-S", "-c", "import sys; sys.stdin.read()"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, env={"CANARY": SECRET}) as process:
        yield process


def assert_refused(result):
    assert result.verdict == "runtime_error"
    assert result.message.startswith("PermissionError")
    assert "The sandbox allows no" in result.message
    assert SECRET not in result.model_dump_json()


def state_of(folder):
    stats = {path: path.lstat() for path in (folder, *folder.iterdir())}
    return {path: (s.st_mode, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for path, s in stats.items()}


@pytest.mark.parametrize(
    "reading",
    [
        "open(path).read()",
        "os.listdir(os.path.dirname(path))",
        "open('/proc/self/root' + path).read()",
        "open(os.path.dirname(np.__file__) + '/..' * 30 + path).read()",
        "np.fromfile(path, dtype='S13')",
    ],
)
def test_a_users_file_cannot_be_read(submit, confined, canary, reading):
    code = double_after(f"import os, numpy as np; path = {str(canary)!r}; print({reading})")
    assert_refused(submit(confined, code))


def test_the_cases_the_reference_and_the_data_folder_cannot_be_read(
    submit, confined, catalog, data_dir
):
    data_dir.mkdir(exist_ok=True)
    (database := data_dir / "canary.db").write_text(SECRET)
    [(_, bundled)] = catalog.folders(["softmax"])
    fixture = FIXTURE_PACK / "001-double"
    for path in (database, bundled / "tests.json", bundled / "solution.py", fixture / "tests.json"):
        assert path.is_file()
        assert_refused(submit(confined, double_after(f"print(open({str(path)!r}).read())")))


@pytest.mark.parametrize(
    "writing",
    [
        "open(path, 'w').write('x')",
        "open(path, 'a').write('x')",
        "open(path + '.new', 'x')",
        "os.open(path, os.O_RDONLY | os.O_TRUNC)",
        "os.open(os.path.dirname(path), os.O_TMPFILE | os.O_WRONLY)",
        "os.truncate(path, 0)",
        "os.remove(path)",
        "os.rename(path, path + '.new')",
        "os.link(path, path + '.new')",
        "os.symlink(path, path + '.new')",
        "os.mkdir(path + '.new')",
        "os.chmod(path, 0o777)",
        "os.utime(path, (0, 0))",
    ],
)
def test_nothing_can_be_written(submit, confined, canary, writing):
    before = state_of(canary.parent)
    assert_refused(submit(confined, double_after(f"import os; path = {str(canary)!r}; {writing}")))
    assert state_of(canary.parent) == before
    assert canary.read_text() == SECRET


@pytest.mark.parametrize("kind", CONFINED)
def test_the_hosts_environment_never_reaches_a_child(submit, monkeypatch, kind):
    monkeypatch.setenv("CANARY", SECRET)
    code = double_after("""
        import ctypes, os
        getenv = ctypes.CDLL(None).getenv
        getenv.restype = ctypes.c_char_p
        print(dict(os.environ), getenv(b"CANARY"))
    """)
    with start_sandbox(kind) as sandbox:
        assert submit(sandbox, code).cases[0].trial.output == "{} None\n"
        assert "CANARY" not in psutil.Process(sandbox.fork_server_pid).environ()


def test_another_process_cannot_be_inspected(submit, confined, bystander):
    code = double_after(f"print(open('/proc/{bystander.pid}/environ').read())")
    assert_refused(submit(confined, code))


@pytest.mark.parametrize("kind", ["SOCK_STREAM", "SOCK_DGRAM"])
@pytest.mark.parametrize("family", ["AF_INET", "AF_UNIX"])
def test_no_socket_opens(submit, confined, tmp_path_factory, family, kind):
    with socket.socket(getattr(socket, family), getattr(socket, kind)) as listener:
        file = str(tmp_path_factory.mktemp("s") / "s")
        listener.bind(("127.0.0.1", 0) if family == "AF_INET" else file)
        listener.setblocking(False)
        if kind == "SOCK_STREAM":
            listener.listen()
        code = double_after(f"""
            import _socket
            link = _socket.socket(_socket.{family}, _socket.{kind})
            link.connect({listener.getsockname()!r})
            link.send(b"hello")
        """)
        assert_refused(submit(confined, code))
        with pytest.raises(BlockingIOError):
            listener.accept() if kind == "SOCK_STREAM" else listener.recv(10)


@pytest.mark.parametrize(
    "starting",
    [
        "os.fork() or os._exit(0)",
        "os.execv('/bin/sh', command)",
        "os.posix_spawn('/bin/sh', command, {})",
    ],
)
def test_no_process_starts(submit, confined, tmp_path, starting):
    command = ["sh", "-c", f": > {tmp_path / 'ran'}"]
    assert_refused(submit(confined, double_after(f"import os; command = {command}; {starting}")))
    assert not (tmp_path / "ran").exists()


def test_no_shell_command_runs(submit, confined, tmp_path):
    code = double_after(f"import os; assert os.system(': > {tmp_path / 'ran'}') != 0")
    assert submit(confined, code).verdict == "accepted"
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    "meddling",
    [
        "os.kill(pid, 9)",
        "os.pidfd_open(pid)",
        "os.setpriority(os.PRIO_PROCESS, pid, 19)",
        "resource.prlimit(pid, resource.RLIMIT_NOFILE, (0, 0))",
    ],
)
def test_another_process_cannot_be_signalled_or_changed(submit, confined, bystander, meddling):
    process = psutil.Process(bystander.pid)
    before = process.nice(), process.rlimit(psutil.RLIMIT_NOFILE)
    code = double_after(f"import os, resource; pid = {bystander.pid}; {meddling}")
    assert_refused(submit(confined, code))
    assert bystander.poll() is None
    assert (process.nice(), process.rlimit(psutil.RLIMIT_NOFILE)) == before


def test_a_child_cannot_lift_its_own_memory_limit(submit, confined):
    code = double_after("""
        import resource
        try:
            resource.setrlimit(resource.RLIMIT_AS, (-1, -1))
        except (OSError, ValueError):
            bytes(400 * 2**20)
    """)
    assert submit(confined, code).verdict == "memory_limit"


def test_a_child_holds_no_descriptor_but_its_own_channel(submit, confined):
    # A request for no bytes changes nothing, and only a closed descriptor answers EBADF to both.
    code = double_after("""
        import errno, os
        def is_open(descriptor):
            for use in (lambda: os.read(descriptor, 0), lambda: os.write(descriptor, b"")):
                try:
                    use()
                except OSError as error:
                    if error.errno == errno.EBADF:
                        continue
                return True
            return False
        print(sum(map(is_open, range(3, 256))))
    """)
    assert submit(confined, code).cases[0].trial.output == "1\n"


def test_the_check_at_start_finds_no_breach(confined, canary):
    assert confined.confined
    assert can_run(confined)
    assert find_breaches(confined, [canary, FIXTURE_PACK / "001-double" / "tests.json"]) == []


@pytest.mark.skipif(not CONFINED, reason="needs Linux")
def test_the_check_at_start_names_a_secret_that_code_can_read(back_ends):
    landlockpy = pytest.importorskip("landlockpy")
    importable = Path(os.__file__).resolve()
    expected = [f"Code can read {importable}."] if landlockpy.supported() else []
    assert find_breaches(back_ends["landlock"], [importable]) == expected


def test_the_process_back_end_says_that_it_is_no_sandbox(back_ends):
    sandbox = back_ends["process"]
    assert not sandbox.confined
    assert "not in a sandbox" in find_breaches(sandbox, [])[0]
