"""A personal server and the other users of its machine."""

import os
import shutil
import socket
import subprocess
import sys

import pytest

from tests.install.installing import IS_ROOT, THROWAWAY_ID
from web.auth import local_user

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux tells.")

STRANGER = THROWAWAY_ID + 1
AS_ROOT = [] if IS_ROOT else ["sudo", "--non-interactive"]
ASK = """
import http.client, sys
connection = http.client.HTTPConnection("127.0.0.1", int(sys.argv[1]))
connection.request("GET", sys.argv[2])
print(connection.getresponse().status)
"""


def status_for(user, server, path="/api/export"):
    if AS_ROOT and (not shutil.which("sudo") or subprocess.call([*AS_ROOT, "true"])):
        pytest.skip("Needs root or sudo, to act as other users.")
    become = [*AS_ROOT, "setpriv", f"--reuid={user}"]
    command = [*become, "/usr/bin/python3", "-IS", "-c", ASK, str(server.port), path]
    return int(subprocess.check_output(command, cwd="/", timeout=60))


@pytest.mark.parametrize("kernel_answers", [True, False])
def test_a_personal_server_answers_only_its_own_user_and_root(serve, monkeypatch, kernel_answers):
    server = serve()
    if not kernel_answers:
        monkeypatch.setattr(local_user, "_ask_kernel", lambda *_: None)
    assert [status_for(user, server) for user in (0, THROWAWAY_ID)] == [200, 403]
    assert status_for(THROWAWAY_ID, server, "/healthz") == 200

    monkeypatch.setattr(os, "geteuid", lambda: THROWAWAY_ID)
    assert [status_for(user, server) for user in (0, THROWAWAY_ID, STRANGER)] == [200, 200, 403]


def test_a_hosted_server_answers_every_user(serve):
    assert status_for(STRANGER, serve(hosted=True)) == 200


@pytest.mark.parametrize("kernel_answers", [True, False])
def test_a_client_that_has_hung_up_does_not_pass_for_root(monkeypatch, kernel_answers):
    if not kernel_answers:
        monkeypatch.setattr(local_user, "_ask_kernel", lambda *_: None)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = listener.getsockname()
        with socket.create_connection(server):
            accepted, client = listener.accept()
            assert local_user.is_own_user(client, server)
        with accepted:
            assert accepted.recv(1) == b""
            assert not local_user.is_own_user(client, server)
