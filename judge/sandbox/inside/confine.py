"""The walls: rlimits, Landlock and a default-deny seccomp filter. Linux only."""

import ctypes
import errno
import os
import resource
import signal
import sys
from collections.abc import Iterator
from pathlib import Path

import landlockpy
import pyseccomp as seccomp
from landlockpy import AccessFS

from judge.sandbox.inside import limits
from judge.sandbox.runtime import Runtime

# Builds of Python and of the C library differ in which of several like calls they make. A call that
# an architecture lacks is left out of its filter.
_COMPUTING_CALLS = [
    *("read", "write", "close", "lseek", "mmap", "munmap", "mremap", "mprotect", "brk", "futex"),
    *("getrandom", "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "restart_syscall"),
    *("clock_gettime", "gettimeofday", "time", "clock_nanosleep", "nanosleep"),
    "setitimer",  # For `Timer`. Its signals count as the code's own act.
    *("getpid", "gettid", "exit", "exit_group"),
]
_IMPORTING_CALLS = [
    *("newfstatat", "fstat", "stat", "lstat", "statx"),
    *("getdents64", "getdents", "pread64", "getcwd", "uname"),
]
_POSITION_OF_FLAGS = {"openat": 2, "open": 1}
_WRITING_FLAGS = os.O_ACCMODE | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# Advice from here up lets root retire physical pages, which other processes share.
_MADV_HWPOISON = 100

_PR_SET_PDEATHSIG = 1
_PR_SET_DUMPABLE = 4
_PR_SET_SECCOMP = 22
_PR_SET_NO_NEW_PRIVS = 38
_SECCOMP_MODE_FILTER = 2
_BPF_INSTRUCTION_BYTES = 8

_libc = ctypes.CDLL(None, use_errno=True)


class _SockFprog(ctypes.Structure):
    _fields_ = [("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p)]


class Walls:
    """Prepared once in the fork server, and entered by each child."""

    def __init__(self, runtime: Runtime, *, use_landlock: bool) -> None:
        self._memory_bytes = runtime.memory_bytes
        self._ruleset = _read_only_ruleset(runtime) if use_landlock and _has_landlock() else None
        program = _compile_filter(may_open=self._ruleset is not None)
        self._filter = _SockFprog(len(program) // _BPF_INSTRUCTION_BYTES, program)

    def enter(self) -> None:
        _set_limits(self._memory_bytes)
        # A crash must not hand hidden inputs to the system's core dump collector.
        _prctl(_PR_SET_DUMPABLE, 0)
        _prctl(_PR_SET_NO_NEW_PRIVS, 1)
        if self._ruleset:
            self._ruleset.restrict()
            self._ruleset.close()
        _prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.addressof(self._filter))


def die_with(parent_pid: int) -> None:
    _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent_pid:  # It died too early for the kernel to send that signal.
        signal.raise_signal(signal.SIGKILL)


def _has_landlock() -> bool:
    try:
        return landlockpy.supported()
    except landlockpy.LandlockError:  # An outer seccomp profile refuses the call.
        return False


def _read_only_ruleset(runtime: Runtime) -> landlockpy.Ruleset:
    ruleset = landlockpy.Ruleset()
    for path in _importable_paths(runtime):
        listing = AccessFS.READ_DIR if path.is_dir() else AccessFS.NONE
        ruleset.allow_path(path, AccessFS.READ_FILE | listing)
    return ruleset


def _importable_paths(runtime: Runtime) -> Iterator[Path]:
    # Entry by entry: grants are recursive, and site-packages, which holds the installed
    # problems, can lie inside the standard library's folder.
    for folder in map(Path, sys.path):
        if folder.is_dir():
            for entry in folder.iterdir():
                if not entry.name.endswith("-packages") and not entry.is_symlink():
                    yield entry
    for package in runtime.packages:
        yield from map(Path, getattr(sys.modules[package], "__path__", ()))


def _compile_filter(*, may_open: bool) -> bytes:
    # A refusal, not a kill: OpenBLAS tries mbind and carries on without it.
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    # This kills a thread, and a child has only one. gVisor doesn't offer KILL_PROCESS.
    rules.set_attr(seccomp.Attr.ACT_BADARCH, seccomp.KILL)
    for call in _COMPUTING_CALLS:
        rules.add_rule(seccomp.ALLOW, call)
    rules.add_rule(seccomp.ALLOW, "madvise", seccomp.Arg(2, seccomp.LT, _MADV_HWPOISON))
    if may_open:
        for call in _IMPORTING_CALLS:
            rules.add_rule(seccomp.ALLOW, call)
        for call, position in _POSITION_OF_FLAGS.items():
            read_only = seccomp.Arg(position, seccomp.MASKED_EQ, _WRITING_FLAGS, 0)
            rules.add_rule(seccomp.ALLOW, call, read_only)
    # The program is far smaller than a pipe's buffer.
    read_end, write_end = os.pipe()
    with os.fdopen(write_end, "wb") as pipe:
        rules.export_bpf(pipe)
    with os.fdopen(read_end, "rb") as pipe:
        return pipe.read()


def _set_limits(memory_bytes: int) -> None:
    statm = os.open("/proc/self/statm", os.O_RDONLY)  # `Path` would cost each child 50 page faults.
    mapped_pages = int(os.read(statm, 100).split()[0])
    os.close(statm)
    for limit, wanted in [
        (resource.RLIMIT_AS, mapped_pages * resource.getpagesize() + memory_bytes),
        (resource.RLIMIT_CPU, limits.BACKSTOP_CPU_SECONDS),
        (resource.RLIMIT_NOFILE, 64),
        (resource.RLIMIT_FSIZE, 0),
        (resource.RLIMIT_CORE, 0),
    ]:
        _, ceiling = resource.getrlimit(limit)
        value = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(limit, (value, value))


def _prctl(option: int, first: int, second: int = 0) -> None:
    if _libc.prctl(option, *map(ctypes.c_ulong, (first, second, 0, 0))):
        code = ctypes.get_errno()
        raise OSError(code, f"prctl({option}): {os.strerror(code)}")
