"""Files that can be made again. Each carries a checksum, and a damaged one counts as absent."""

import hashlib
import tempfile
from contextlib import suppress
from pathlib import Path


class Cache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def read(self, name: str) -> bytes | None:
        try:
            stored = self._path(name).read_bytes()
        except OSError:
            return None
        document = stored.partition(b"\n")[2][:-1]
        return document if stored == _with_checksum(name, document) else None

    def write(self, name: str, document: str) -> None:
        # On a full disk, each start compiles the folders again.
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=self._folder, delete=False) as file:
                file.write(_with_checksum(name, document.encode()))
            Path(file.name).replace(self._path(name))

    def remove(self, name: str) -> None:
        with suppress(OSError):
            self._path(name).unlink()

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"


def _with_checksum(name: str, document: bytes) -> bytes:
    """Still JSON. The name counts too, so that one file can't stand in for another."""
    checksum = hashlib.sha256(name.encode() + document).hexdigest()
    return b'["%s",\n%s]' % (checksum.encode(), document)
