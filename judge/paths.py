"""Where mljudge keeps things."""

import os
from pathlib import Path

PACKAGE_DIR = Path(__file__).resolve().parent


def data_dir() -> Path:
    """The folder for the database and caches, created private to this user."""
    if chosen := os.environ.get("MLJUDGE_DATA_DIR"):
        folder = Path(chosen).expanduser().resolve()
    else:
        from platformdirs import user_data_path  # noqa: PLC0415 (start-up)

        folder = user_data_path("mljudge", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def bundled_problems() -> Path:
    """Inside the package in a wheel, and beside it in a checkout."""
    installed = PACKAGE_DIR / "problems"
    return installed if installed.is_dir() else PACKAGE_DIR.parent / "problems"
