"""Large, slow and odd bodies."""

import json
import select
import socket
from contextlib import ExitStack

import httpx
import pytest

from judge.store import archive
from judge.store.database import StoreUnavailable
from judge.store.quotas import MB
from tests.databases import ON_EACH_DATABASE, eventually
from tests.hosting import archives
from tests.web.solutions import RIGHT
from web.api.byte_budget import ByteBudget

RUN, IMPORT = "/api/problems/double/run", "/api/import"
JSON = {"content-type": "application/json"}


@pytest.fixture
def stall():
    """Sends a request but for its last byte, and gives the connection."""
    with ExitStack() as stack:

        def send(server, path, start):
            connection = socket.create_connection(("127.0.0.1", server.port), timeout=30)
            stack.enter_context(connection).sendall(
                f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
                f"Content-Length: {len(start) + 1}\r\n\r\n".encode()
                + start
            )
            return connection

        yield send


@ON_EACH_DATABASE
def test_stalled_uploads_shut_nobody_out(serve, visit, stall):
    server = serve(hosted=True)
    guest = visit(server)
    guest.get("/api/progress")
    stalled = [stall(server, IMPORT, b"{") for _ in range(40)]  # More than there is room for.

    assert select.select(stalled, [], [], 30)[0]
    rows = archives.help_rows(1)
    eventually(lambda: guest.post(IMPORT, content=rows, headers=JSON).is_success)
    answered = select.select(stalled, [], [], 0)[0]
    assert b"HTTP/1.1 408" in [each.recv(12) for each in answered]


@ON_EACH_DATABASE
def test_an_owner_has_one_import_at_a_time(serve, stall):
    server = serve()
    both = [stall(server, IMPORT, b"{") for _ in range(2)]
    [refused] = select.select(both, [], [], 30)[0]
    assert refused.recv(12) == b"HTTP/1.1 429"


def test_large_bodies_share_a_bounded_room_that_small_ones_do_not_need(serve, visit, stall):
    server = serve(hosted=True)
    server.site.transfers.budgets_of(None).bodies = ByteBudget(MB // 4)
    guest = visit(server)
    assert stall(server, RUN, bytes(MB)).recv(100).startswith(b"HTTP/1.1 503")

    stalled = stall(server, RUN, bytes(MB // 4))
    assert guest.post(RUN, json={"code": RIGHT}).json()["verdict"] == "accepted"
    long_code = {"code": RIGHT + archives.long_comment()}
    eventually(lambda: guest.post(RUN, json=long_code).is_success)
    assert stalled.recv(100).startswith(b"HTTP/1.1 408")
    assert guest.post(RUN, json=long_code).is_success


def test_a_body_of_countless_values_is_not_parsed(client):
    refused = client.post(RUN, json={"code": [[]] * 400_000})
    assert (refused.status_code, "a few fields" in refused.json()["error"]) == (400, True)
    assert client.post(RUN, json={"code": RIGHT + "#" + '"[],\\' * 20_000}).is_success


def test_an_unknown_field_is_refused(client):
    refused = client.post(RUN, json={"code": RIGHT, "points": 3})
    assert refused.status_code == 422
    assert refused.json()["error"].startswith("points: There is no such field. This route takes")


@ON_EACH_DATABASE
def test_an_export_that_fails_never_passes_for_whole(client, monkeypatch):
    def fail(*_):
        raise StoreUnavailable("The database is away.")
        yield

    whole = archives.archive(submissions=[archives.long_submission()])
    client.post(IMPORT, content=whole, headers=JSON)
    assert len(json.loads(client.get("/api/export").content)["submissions"]) == 1
    monkeypatch.setattr(archive, "help_of", fail)
    with pytest.raises(httpx.RemoteProtocolError):
        client.get("/api/export")
    monkeypatch.setattr(archive, "submits_of", fail)
    assert client.get("/api/export").status_code == 503
