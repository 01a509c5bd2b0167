"""Hints, lessons, progress and measurements, as a notebook shows them and as they print."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import RenderableType

from judge.client.base import Client
from judge.markdown import Files
from judge.models.measurement import Measurement
from judge.notebook.html import measurement_html, prose_html
from judge.progress.overview import LearnerProgress
from judge.terminal.console import open_console
from judge.terminal.measurement import measurement_page
from judge.terminal.overview import progress_page
from judge.terminal.prose import prose


@dataclass(frozen=True, repr=False)
class Reading:
    """Hints, or a lesson."""

    markdown: str
    html: str
    text: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return self.html


class Progress(LearnerProgress):
    def __str__(self) -> str:
        return as_text(progress_page(self))

    def __repr__(self) -> str:
        return str(self)


class Measured(Measurement):
    def __str__(self) -> str:
        return as_text(measurement_page(self))

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return measurement_html(self)


def next_hint(client: Client, name: str) -> Reading:
    problem = client.read(name)
    opened = client.open_hint(problem) if problem.hint_count else []
    hints = [f"**Hint {n} of {problem.hint_count}**\n\n{text}" for n, text in enumerate(opened, 1)]
    return _reading(hints or [problem.lack_of("hints")], client.files(problem))


def lesson_of(client: Client, name: str) -> Reading:
    problem = client.read(name)
    return _reading([problem.lesson or problem.lack_of("lesson")], client.files(problem))


def _reading(sections: Sequence[str], files: Files) -> Reading:
    markdown = "\n\n".join(sections)
    return Reading(markdown, prose_html(markdown, files), as_text(prose(markdown, files)))


def as_text(page: RenderableType) -> str:
    console = open_console()
    lines = console.render_lines(page, pad=False)
    return "\n".join("".join(piece.text for piece in line).rstrip() for line in lines).strip("\n")
