"""Which files of a problem's folder its Markdown may link to, and as what they are served."""

import re
import unicodedata
from pathlib import Path, PurePosixPath

from judge.paths import PACKAGE_DIR

_SECRET_FILES = (
    *("solution.py", "tests.json", "proof.py", "mistakes.toml", "checker.py", "learn.md"),
    *("domain.py", "inputs.json", "feedback.json"),
)
_SECRET_FOLDER = "solutions"
# Also what editors and people call a copy: #solution.py#, solution.bak, "tests (1).json".
_SECRET_NAME = re.compile(
    "|".join(
        rf"(?<![a-z]){stem}(?![a-z]).*(\.({suffix}|bak|backup|old|orig|save|tmp|sw.)|~)"
        for stem, suffix in (name.split(".") for name in _SECRET_FILES)
    )
    + rf"|(?<![a-z]){_SECRET_FOLDER}(?![a-z]).*/"
)
# Not from `mimetypes`, which believes the machine. HTML and scripts are left out on purpose.
_MEDIA_TYPES = {
    ".avif": "image/avif",
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".csv": "text/csv",
    ".json": "application/json",
    ".md": "text/plain",
    ".pdf": "application/pdf",
    ".py": "text/plain",
    ".txt": "text/plain",
}


def media_type(name: str) -> str:
    return _MEDIA_TYPES.get(PurePosixPath(name).suffix.lower(), "application/octet-stream")


def is_image(name: str) -> bool:
    return media_type(name).startswith("image/")


def objection_to_file(folder: Path, name: str) -> str | None:
    """Why learners may not have it. `name` is a normalised path from the folder, with slashes."""
    parts = name.split("/")
    if ".." in parts or not parts[0]:
        return "is outside this problem's folder. Copy the file into it."
    if not name.isprintable() or re.search(r"[\\:]", name):
        return "has a backslash, a colon or a control character. Separate folders with /."
    if any(part.startswith(".") for part in parts):
        return "is hidden, since a name in it starts with a dot. Rename it."
    plain = unicodedata.normalize("NFKC", name).casefold()
    if any(map(_SECRET_NAME.search, re.findall(r"[^/]+/?", plain))):
        return "is secret, or is named like a copy of a secret file. Unlink it, or rename it."
    try:
        return _objection_on_disk(folder.resolve(), name)
    except (OSError, RuntimeError):
        return "can't be read. Check its name and its permissions."


def _objection_on_disk(folder: Path, name: str) -> str | None:
    path = folder / name
    if not path.is_file():
        return "is not a file in this problem's folder. Add it, or correct the link."
    # Nothing tells where a file's other names are, and one may be another problem's secret.
    # But uv installs by hard links, and the bundled problems are published anyway.
    has_other_names = path.stat().st_nlink > 1 and not path.is_relative_to(PACKAGE_DIR.resolve())
    if path.resolve() != path or has_other_names:
        return "is reached by a symbolic or a hard link. Put a plain copy there."
    secrets = [(folder / secret).resolve() for secret in (*_SECRET_FILES, _SECRET_FOLDER)]
    places = [path, *path.parents[: name.count("/")]]
    if any(secret.exists() and secret.samefile(place) for secret in secrets for place in places):
        return "is a secret file under another name. Unlink it."
    path.open("rb").close()
    return None
