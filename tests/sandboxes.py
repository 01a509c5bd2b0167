"""The real sandbox, made slow or faulty."""

import threading

from judge.sandbox.base import Sandbox, SandboxError


class HeldSandbox(Sandbox):
    """The real sandbox, behind a gate that keeps a submission in mid-judging."""

    def __init__(self, real):
        self.real = real
        self.reached = threading.Event()
        self.gate = threading.Event()

    def take_child(self, *args, **kwargs):
        self.reached.set()
        assert self.gate.wait(30)
        return self.real.take_child(*args, **kwargs)

    def close(self):
        self.gate.set()


class FailingSandbox(Sandbox):
    """The real sandbox, which fails `failures` times first."""

    def __init__(self, real, failures=0):
        self.real = real
        self.failures = failures

    def take_child(self, *args, **kwargs):
        if self.failures:
            self.failures -= 1
            raise SandboxError("The fork server stopped.")
        return self.real.take_child(*args, **kwargs)

    def close(self):
        pass


class HeldLabs(HeldSandbox):
    """Only a lab's child waits at the gate."""

    def take_child(self, runtime):
        child = self.real.take_child(runtime)
        send = child.send

        def send_in_time(data):
            if b"_fitted_model" in data:
                self.reached.set()
                assert self.gate.wait(120)
            send(data)

        child.send = send_in_time
        return child
