"""The Markdown files: `description.md` and `learn.md`."""

import re
from pathlib import Path

from pydantic import Field

from judge.formats.fault import Fault, Faulty
from judge.formats.files import parse_yaml, read_text
from judge.models.problem import ProblemSettings, Text
from judge.pictures.declaration import Picture

_FRONT_MATTER = re.compile(r"(\s*)---[ \t]*(\n.*?)^---[ \t]*$(.*)", re.DOTALL | re.MULTILINE)
_HINT = re.compile(r"\s*^## Hint\b[^\n]*\n(.*?)(?=^## |\Z)", re.DOTALL | re.MULTILINE)


class FrontMatter(ProblemSettings):
    picture: Picture | None = None
    starter_bugs: list[Text] = Field(default=[], max_length=4)
    """Names in `mistakes.toml`. They are no part of a `Summary`, which learners see."""


def read_description(path: Path) -> tuple[FrontMatter, str]:
    parts = _FRONT_MATTER.match(read_text(path))
    if not parts:
        message = "Start the file with `title:` and `function:` between two lines of `---`."
        raise Faulty(Fault.at(path, message, 1))
    blank_lines, front_matter, statement = parts.groups()
    settings = parse_yaml(FrontMatter, path, blank_lines + front_matter)
    if not statement.strip():
        raise Faulty(Fault.at(path, "The statement is empty. Write it below the second `---`."))
    return settings, statement.strip()


def without_front_matter(text: str) -> str:
    """Blank lines stand in for it, so that line numbers hold."""
    parts = _FRONT_MATTER.match(text)
    return "\n" * text.count("\n", 0, parts.start(3)) + parts[3] if parts else text


def read_learning(path: Path) -> tuple[list[str], str | None]:
    """The hints, and the lesson."""
    text = read_text(path)
    return [hint.strip() for hint in _HINT.findall(text)], _HINT.sub("", text).strip() or None
