"""One folder in; a `Problem` and every fault out."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from judge.deepml.layout import is_question
from judge.packs.fault import Fault, Faulty
from judge.packs.folder.cases import check_cases
from judge.packs.folder.content_hash import content_hash_of, digest
from judge.packs.folder.description import read_description, read_learning
from judge.packs.folder.files import parse_json, read_text
from judge.packs.folder.interface import read_interface
from judge.packs.folder.mistakes import Mistake, read_mistakes
from judge.packs.folder.picture import check_picture
from judge.packs.folder.reference import read_reference
from judge.packs.pack import split_folder_name
from judge.problem import Cases, Feedback, Problem

T = TypeVar("T")


@dataclass
class Compiled:
    """A fault in one of the first three files leaves no problem; one in the others spares it."""

    folder: Path
    problem: Problem | None = None
    function: str | None = None
    mistakes: list[Mistake] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)

    def attempt(self, name: str, read: Callable[[Path], T], *, optional: bool = False) -> T | None:
        path = self.folder / name
        if optional and not path.exists():
            return None
        try:
            return read(path)
        except Faulty as faulty:
            self.faults += faulty.faults
            return None


def compile_folder(folder: Path, pack: str, *, updating: bool = False) -> Compiled:
    """`updating` overlooks what `verify --update` is about to write."""
    out = Compiled(folder)
    try:
        if is_question(folder):
            from judge.deepml.compile import compile_question  # It builds on this module.

            return compile_question(out, pack)
        return _compile(out, pack, updating)
    except Exception as error:  # One folder must never take the catalog down.
        out.faults.append(Fault.at(folder, f"This folder can't be read ({type(error).__name__})."))
        return out


def _compile(out: Compiled, pack: str, updating: bool) -> Compiled:
    folder = out.folder
    if not (identity := split_folder_name(folder.name)):
        out.faults.append(Fault.at(folder, "Name the folder NUMBER-SLUG, such as 014-softmax."))
    description = out.attempt("description.md", read_description)
    reference = out.attempt("solution.py", read_reference)
    cases = out.attempt("tests.json", lambda path: parse_json(Cases, path, read_text(path)))
    checker = out.attempt("checker.py", lambda path: read_reference(path).source, optional=True)
    interface = None
    if description:
        settings = description[0]
        out.function = settings.function
        if reference:
            interface = out.attempt("solution.py", lambda p: read_interface(p, reference, settings))
        if interface and settings.picture:
            path = folder / "description.md"
            out.faults += check_picture(path, settings.picture, interface.entry_points)
    if cases:
        path = folder / "tests.json"
        out.faults += check_cases(path, cases, interface, need_answers=not updating)
    usable = not out.faults

    hints, lesson = out.attempt("learn.md", read_learning, optional=True) or ([], None)
    if reference:
        source = reference.source
        mistakes = out.attempt("mistakes.toml", lambda p: read_mistakes(p, source), optional=True)
        out.mistakes = mistakes or []
    if not (usable and identity and description and reference and interface and cases):
        return out

    settings, statement = description
    content_hash = content_hash_of(settings, cases, checker)
    feedback = None
    if not updating:
        feedback = out.attempt(
            "feedback.json",
            lambda path: _read_feedback(path, content_hash, out.mistakes),
            optional=True,
        )
    out.problem = Problem(
        **settings.model_dump(mode="json", exclude_unset=True),
        pack=pack,
        number=identity[0],
        slug=identity[1],
        content_hash=content_hash,
        statement=statement,
        entry_points=interface.entry_points,
        parameters=interface.parameters,
        starter=interface.starter,
        reference=reference.source,
        checker=checker,
        examples=cases.examples,
        hidden=cases.hidden,
        hints=hints,
        lesson=lesson,
        feedback=feedback,
    )
    return out


def feedback_origin(folder: Path, content_hash: str) -> str:
    """A hash of all that `feedback.json` is made from."""
    paths = [folder / name for name in ("solution.py", "proof.py", "mistakes.toml")]
    return digest(content_hash, *(read_text(path) for path in paths if path.exists()))


def _read_feedback(path: Path, content_hash: str, mistakes: list[Mistake]) -> Feedback:
    fix = f"Run `mljudge verify {path.parent.name} --update` to write it again."
    try:
        feedback = parse_json(Feedback, path, read_text(path))
    except Faulty as faulty:
        raise Faulty(
            Fault.at(path, f"This file is damaged. {fix}", faulty.faults[0].line)
        ) from None
    if feedback.made_from != feedback_origin(path.parent, content_hash):
        raise Faulty(Fault.at(path, f"The problem has changed since this was written. {fix}"))
    sources = {(m.name, m.says): m.source for m in mistakes if m.varies_by_machine}
    known = [
        each.model_copy(update={"source": sources.get((each.name, each.says))})
        for each in feedback.mistakes
    ]
    return feedback.model_copy(update={"mistakes": known})
