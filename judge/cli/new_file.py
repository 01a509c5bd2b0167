"""The files that commands write. None replaces another, and each appears whole or not at all."""

import os
import re
import tempfile
from collections.abc import Iterable
from pathlib import Path

from judge.errors import UserError


def default_path(slug: str, suffix: str = ".py") -> Path:
    """Always in the current folder, whatever a site gives as the slug."""
    return Path(re.sub(r"\W", "_", slug) + suffix)


def chosen_path(given: Path | None, slug: str, suffix: str = ".py") -> Path:
    """`given` is a file, or the folder to put it in."""
    if given and not given.is_dir():
        return given
    return (given or Path()) / default_path(slug, suffix)


def check_new_file(path: Path) -> None:
    if os.path.lexists(path):
        raise _exists(path)
    if not path.parent.is_dir():
        raise UserError(f"Can't write {path}: there is no folder {path.parent}.")


def write_new_file(path: Path, pieces: Iterable[bytes]) -> None:
    check_new_file(path)
    try:
        with tempfile.TemporaryDirectory(prefix=".mljudge-", dir=path.parent) as folder:
            with (unfinished := Path(folder, "new")).open("wb") as file:
                file.writelines(pieces)
                file.flush()
                os.fsync(file.fileno())
            # Claims the name, which may have been taken meanwhile. Not every disk has hard links.
            path.touch(exist_ok=False)
            unfinished.replace(path)
    except FileExistsError:
        raise _exists(path) from None
    except OSError as error:
        raise UserError(f"Can't write {path}: {error.strerror}.") from None


def _exists(path: Path) -> UserError:
    return UserError(f"{path} exists and was left as it is. Use it, or name a new file.")
