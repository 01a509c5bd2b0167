"""What `verify --update` writes, with as small a diff as it can."""

import json
from pathlib import Path
from typing import Any

from judge.formats.fault import Faulty
from judge.formats.files import read_text
from judge.formats.native.cases import format_rows
from judge.formats.native.generated import domain_hash, read_inputs
from judge.grading.compare import agree
from judge.grading.trial import to_precision
from judge.models.domain import GeneratedInputs
from judge.models.problem import Call, Case, Problem, Tolerance
from judge.sandbox.inside.wire import decode
from judge.verify.pool import choose_pool, unsteady_positions
from judge.verify.report import VerifyReport
from judge.verify.selection import choose_judged
from judge.verify.subject import Subject

# Last digits differ from machine to machine, and are not worth a diff.
_SAME = Tolerance(relative=1e-10, absolute=1e-13)
_SAME_IN_FLOAT32 = Tolerance(relative=1e-5, absolute=1e-5)


def write_answers(subject: Subject, answered: list[Case], report: VerifyReport) -> None:
    problem, proven = subject.problem, subject.proof is not None
    same = _SAME_IN_FLOAT32 if problem.precision == "float32" else _SAME
    path = report.folder / "tests.json"
    text = read_text(path)
    document = json.loads(text)
    changed = 0
    for row, case in zip(document["examples"] + document.get("hidden", []), answered, strict=True):
        if case.draw is not None and row.get("args") != case.args:
            row["args"] = case.args
            row.pop("expected", None)
        if "expected" not in row or (
            proven and not agree(decode(row["expected"]), case.answer, same)
        ):
            row["expected"] = to_precision(problem, case.expected)
            changed += 1
    if changed:
        _write(path, _with_authors_spelling(format_rows(document), text))
        proof = "" if proven else ", unproven: there is no oracle to confirm them"
        report.written.append(f"tests.json: {changed} expected value{'s' * (changed != 1)}{proof}")


def write_inputs(subject: Subject, vetted: list[Call], report: VerifyReport) -> None:
    problem, path = subject.problem, report.folder / "inputs.json"
    pool = choose_pool(subject, vetted, problem.mistakes)
    unsteady = {
        m.name: found for m in problem.mistakes if (found := unsteady_positions(subject, pool, m))
    }
    generated = GeneratedInputs()
    if problem.domain:
        generated = choose_judged(subject, pool, _still_current(path, problem), report)
    generated = generated.model_copy(
        update={
            "pool": [call.args for call in pool],
            "unsteady": unsteady,
            "made_from": domain_hash(problem.domain, problem.domain_code),
        }
    )
    text = format_rows(generated.model_dump(exclude_defaults=True))
    if not path.exists() or path.read_text(encoding="utf-8-sig", errors="replace") != text:
        _write(path, text)
        report.written.append(f"inputs.json: a pool of {len(pool)} inputs")
    path.with_name("feedback.json").unlink(missing_ok=True)


def _still_current(path: Path, problem: Problem) -> GeneratedInputs | None:
    try:
        return read_inputs(path, problem.domain, problem.domain_code)
    except Faulty:
        return None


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
