"""A problem's statement, hints and lesson, as a notebook shows them and as they print."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field

from judge.client.base import Client
from judge.markdown import Files, file_links
from judge.models.problem import Summary
from judge.notebook.html import prose_html, statement_html
from judge.notebook.pages import as_text
from judge.terminal.console import harmless
from judge.terminal.prose import prose


@dataclass(frozen=True, repr=False)
class Statement:
    """What a solver may see of a problem."""

    summary: Summary
    markdown: str
    starter: str
    html: str
    rejudged_note: str | None = None
    files: Files = field(default_factory=dict, compare=False)
    """The path or the URL of each file that it links to."""
    cell: str = ""
    """The starter, under the `%%mljudge` line that submits it."""

    def __repr__(self) -> str:
        places = "\n".join(f"{name}: {place}" for name, place in self.files.items())
        summary = self.summary
        brief = f"{summary.hunt_brief} Its name is {summary.key}." * bool(summary.bug_count)
        parts = (
            f"# {summary.title}",
            brief,
            self.rejudged_note,
            self.markdown,
            places,
            self.starter,
        )
        return harmless("\n\n".join(filter(None, parts)))

    def _repr_html_(self) -> str:
        return self.html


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


def statement_of(client: Client, name: str, library: str | None) -> Statement:
    problem = client.read(name).in_library(library)
    linked = {link.name for link in file_links(problem.statement)}
    files = {file: place for file, place in client.files(problem).items() if file in linked}
    words = [client.catalog.address(problem), *client.options]
    return Statement(
        summary=problem.summary,
        markdown=problem.statement,
        starter=problem.starter,
        html=statement_html(problem, words, files),
        rejudged_note=problem.rejudged_note,
        files=files,
        cell=f"%%mljudge {shlex.join(words)}\n{problem.starter}",
    )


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
