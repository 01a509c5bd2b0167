"""What `verify --update` writes, with as small a diff as it can."""

import json
from pathlib import Path
from typing import Any

from judge.formats.files import read_text
from judge.formats.native.cases import format_rows
from judge.formats.native.compile import feedback_origin
from judge.grading.compare import agree
from judge.models.problem import Call, Case, Feedback, KnownMistake, Tolerance
from judge.sandbox.inside.wire import decode
from judge.verify.pool import behaviour_of, choose_pool
from judge.verify.report import VerifyReport
from judge.verify.subject import Subject

# Last digits differ from machine to machine, and are not worth a diff.
_SAME = Tolerance(relative=1e-10, absolute=1e-13)


def write_answers(answered: list[Case], report: VerifyReport, *, proven: bool) -> None:
    path = report.folder / "tests.json"
    text = read_text(path)
    document = json.loads(text)
    changed = 0
    for row, case in zip(document["examples"] + document.get("hidden", []), answered, strict=True):
        if "expected" not in row or (
            proven and not agree(decode(row["expected"]), case.answer, _SAME)
        ):
            row["expected"] = case.expected
            changed += 1
    if changed:
        _write(path, _with_authors_spelling(format_rows(document), text))
        proof = "" if proven else ", unproven: there is no oracle to confirm them"
        report.written.append(f"tests.json: {changed} expected value{'s' * (changed != 1)}{proof}")


def write_feedback(
    subject: Subject, vetted: list[Call], mistakes: list[KnownMistake], report: VerifyReport
) -> None:
    pool = choose_pool(subject, vetted, mistakes)
    feedback = Feedback(
        made_from=feedback_origin(report.folder, subject.problem.content_hash),
        pool=pool,
        mistakes=[behaviour_of(subject, pool, mistake) for mistake in mistakes],
    )
    document = feedback.model_dump(exclude_defaults=True)
    # `None` can be an answer, though it is the field's default too.
    document["pool"] = [{"args": call.args, "expected": call.expected} for call in pool]
    path, text = report.folder / "feedback.json", format_rows(document)
    if not path.exists() or path.read_text(encoding="utf-8-sig", errors="replace") != text:
        _write(path, text)
        report.written.append(f"feedback.json: a pool of {len(pool)} inputs")


def _with_authors_spelling(new: str, old: str) -> str:
    """Keep `1e-3`, spacing and the like on the lines of cases that did not change."""
    spelling = {repr(_case_on(line)): line.rstrip(" ,") for line in old.split("\n")}
    return "\n".join(
        spelling.get(repr(case), line.rstrip(",")) + "," * line.endswith(",")
        if (case := _case_on(line))
        else line
        for line in new.split("\n")
    )


def _case_on(line: str) -> Any:
    try:
        return json.loads(line.rstrip(" ,"))
    except ValueError:
        return None


def _write(path: Path, text: str) -> None:
    newline = "\r\n" if path.exists() and b"\r\n" in path.read_bytes() else "\n"
    draft = path.with_name(f".{path.name}.new")
    draft.write_text(text, encoding="utf-8", newline=newline)
    draft.replace(path)
