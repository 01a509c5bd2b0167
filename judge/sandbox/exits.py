"""Tells a child that its own code ended from one that was ended from outside."""

import signal

from judge.sandbox.base import SandboxError

# What the kernel and the C library answer a program's own acts with. Confined code can cause no
# other signal, so it can't pass its failure off as the judge's.
_OWN_SIGNAL_NAMES = (
    *("SIGSEGV", "SIGBUS", "SIGILL", "SIGFPE", "SIGTRAP", "SIGABRT", "SIGSYS"),
    *("SIGPIPE", "SIGXCPU", "SIGXFSZ", "SIGALRM", "SIGVTALRM", "SIGPROF"),
)
_OWN_SIGNALS = {each for each in signal.Signals if each.name in _OWN_SIGNAL_NAMES}
# Windows has no signals. These say that the console was closed, or the user logged off.
_WINDOWS_INTERRUPTIONS = (0xC000013A, 0x40010004)


def raise_if_ended_from_outside(returncode: int) -> None:
    """`returncode` is as `subprocess` gives it: a signal's number is negated."""
    if returncode < 0 and -returncode not in _OWN_SIGNALS:
        raise SandboxError(f"The code's process was ended from outside, by signal {-returncode}.")
    if returncode in _WINDOWS_INTERRUPTIONS:
        raise SandboxError("The code's process was ended from outside.")
