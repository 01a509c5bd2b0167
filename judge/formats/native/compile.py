"""One folder in; a `Problem` and every fault out."""

from pathlib import Path

from judge.formats.fault import Fault, Faulty
from judge.formats.files import parse_json, read_text
from judge.formats.format import Compiled, digest, split_folder_name
from judge.formats.native.cases import check_cases
from judge.formats.native.content_hash import content_hash_of
from judge.formats.native.description import read_description, read_learning
from judge.formats.native.interface import read_interface
from judge.formats.native.mistakes import read_mistakes
from judge.formats.native.picture import check_picture
from judge.formats.native.reference import read_python
from judge.models.problem import Cases, Feedback, KnownMistake, Problem


def compile_problem(out: Compiled) -> None:
    folder = out.folder
    if not (identity := split_folder_name(folder.name)):
        out.faults.append(Fault.at(folder, "Name the folder NUMBER-SLUG, such as 014-softmax."))
    description = out.read("description.md", read_description)
    reference = out.read("solution.py", read_python)
    cases = out.read("tests.json", lambda path: parse_json(Cases, path, read_text(path)))
    checker = out.read("checker.py", lambda path: read_python(path).source, optional=True)
    interface = None
    if description:
        settings = description[0]
        out.function = settings.function
        if reference:
            interface = out.read("solution.py", lambda p: read_interface(p, reference, settings))
        if interface and settings.picture:
            path = folder / "description.md"
            out.faults += check_picture(path, settings.picture, interface.entry_points)
    if cases:
        path = folder / "tests.json"
        out.faults += check_cases(path, cases, interface, need_answers=not out.updating)
    usable = not out.faults

    hints, lesson = out.read("learn.md", read_learning, optional=True) or ([], None)
    if reference:
        source = reference.source
        mistakes = out.read("mistakes.toml", lambda p: read_mistakes(p, source), optional=True)
        out.mistakes = mistakes or []
    if not (usable and identity and description and reference and interface and cases):
        return

    settings, statement = description
    content_hash = content_hash_of(settings, cases, checker)
    feedback = None
    if not out.updating:
        feedback = out.read(
            "feedback.json",
            lambda path: _read_feedback(path, content_hash, out.mistakes),
            optional=True,
        )
    out.problem = Problem(
        **settings.model_dump(mode="json", exclude_unset=True),
        pack=out.pack,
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


def feedback_origin(folder: Path, content_hash: str) -> str:
    """A hash of all that `feedback.json` is made from."""
    paths = [folder / name for name in ("solution.py", "proof.py", "mistakes.toml")]
    return digest(content_hash, *(read_text(path) for path in paths if path.exists()))


def _read_feedback(path: Path, content_hash: str, mistakes: list[KnownMistake]) -> Feedback:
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
