"""Decides between this machine and a site."""

import os
from collections.abc import Sequence

from judge.client.base import Client
from judge.errors import UserError
from judge.sandbox.base import Sandbox


def chosen_server(packs: Sequence[str] | None, server: str | None) -> str | None:
    """What is asked for by name outranks MLJUDGE_SERVER, so a pack means this machine."""
    if server is None:
        return None if packs else os.environ.get("MLJUDGE_SERVER") or None
    if packs:
        raise UserError("A site has its own problems, so give --server or --pack, and not both.")
    return server


def open_client(
    packs: Sequence[str] | None,
    server: str | None,
    token: str | None,
    sandbox: Sandbox | None = None,
) -> Client:
    """`sandbox` is one that the caller has started already, and will close."""
    if (server := chosen_server(packs, server)) is not None:
        from judge.client.connection import Connection
        from judge.client.remote import RemoteClient

        return RemoteClient(Connection(server, token or os.environ.get("MLJUDGE_TOKEN", "")))
    if token:
        raise UserError("A token is for a site. Name that with --server URL.")
    from judge.client.local import LocalClient

    return LocalClient(packs or (), sandbox)
