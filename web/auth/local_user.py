"""Whether a connection over loopback is from this server's own user. Only Linux tells."""

import os
import socket
import struct
import sys
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple

Address = tuple[str, int]

# See sock_diag(7).
_NETLINK_SOCK_DIAG = 4
_SOCK_DIAG_BY_FAMILY = 20
_REQUEST = 1
_LOOPBACK_INTERFACE = 1
_ANY = 0xFFFFFFFF
_ESTABLISHED = 1
_LISTENING = 10


class _Socket(NamedTuple):
    state: int
    user: int
    inode: int
    """Zero once it is closed, and then the kernel may name root as its user."""


def is_own_user(client: Address, server: Address) -> bool:
    """Root counts too, since it can read the database anyway."""
    if sys.platform != "linux":
        return True
    find = _ask_kernel if _ask_kernel(server, client) else _read_table
    if (theirs := find(client, server)) and theirs.state != _LISTENING:
        return theirs.inode != 0 and theirs.user in (0, os.geteuid())
    # The client has hung up, unless it is outside: WSL and gVisor can share their host's loopback.
    has_outside = find is _read_table or "microsoft" in os.uname().release
    ours = find(server, client)
    return has_outside and ours is not None and ours.state == _ESTABLISHED


def _ask_kernel(local: Address, remote: Address) -> _Socket | None:
    """The connected socket, or else one that listens at `local`.

    It is quick however many sockets there are, but gVisor and some kernels don't answer.
    """
    assert sys.platform == "linux"
    source, target = ip_address(local[0]), ip_address(remote[0])
    family = socket.AF_INET if source.version == 4 else socket.AF_INET6
    question = (
        struct.pack("=BBxxI", family, socket.IPPROTO_TCP, _ANY)
        + struct.pack("!HH16s16s", local[1], remote[1], source.packed, target.packed)
        + struct.pack("=III", _LOOPBACK_INTERFACE, _ANY, _ANY)
    )
    header = struct.pack("=IHH8x", 16 + len(question), _SOCK_DIAG_BY_FAMILY, _REQUEST)
    try:
        with socket.socket(socket.AF_NETLINK, socket.SOCK_DGRAM, _NETLINK_SOCK_DIAG) as kernel:
            kernel.send(header + question)
            answer = kernel.recv(4096, socket.MSG_DONTWAIT)
    except OSError:
        return None
    if struct.unpack_from("=4xH", answer) != (_SOCK_DIAG_BY_FAMILY,):
        return None
    return _Socket(*struct.unpack_from("=17xB62xII", answer))


def _read_table(local: Address, remote: Address) -> _Socket | None:
    for table in ("tcp", "tcp6"):
        wanted = [_as_listed(local, table), _as_listed(remote, table)]
        with suppress(FileNotFoundError), Path("/proc/net", table).open(encoding="ascii") as rows:
            for row in map(str.split, rows):
                if row[1:3] == wanted:
                    return _Socket(int(row[3], 16), int(row[7]), int(row[9]))
    return None


def _as_listed(address: Address, table: str) -> str:
    host = ip_address(address[0])
    if table == "tcp6" and host.version == 4:  # An IPv6 socket can connect to an IPv4 address.
        host = ip_address(f"::ffff:{host}")
    words = "".join(f"{word:08X}" for (word,) in struct.iter_unpack("=I", host.packed))
    return f"{words}:{address[1]:04X}"
