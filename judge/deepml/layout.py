"""Tells Deep-ML's folders from ours."""

from pathlib import Path

PACK_NAME = "deep-ml"
_QUESTIONS = "questions"
_OWN_FILES = ("meta.json", "starter_code.py", "example.json")


def is_question(folder: Path) -> bool:
    """Two files suffice, so that a folder which lacks one is told so in its own format's terms."""
    return sum((folder / name).exists() for name in _OWN_FILES) >= 2


def questions_of(path: Path) -> Path | None:
    """The `questions` folder, given a checkout or that folder itself."""
    folder = path if path.name == _QUESTIONS else path / _QUESTIONS
    return folder if any(map(is_question, folder.glob("*/"))) else None
