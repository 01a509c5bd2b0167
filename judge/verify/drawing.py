"""Draws the arguments of the cases that say only what they are about."""

from dataclasses import replace
from zlib import crc32

from judge.formats.fault import Faulty
from judge.grading.domain.run import check_inputs, make_inputs
from judge.models.problem import Call, Case
from judge.sandbox.inside.wire import encode
from judge.verify.domain import fair_among
from judge.verify.report import VerifyReport
from judge.verify.subject import Subject

_TRIES_A_ROUND = (2, 6, 24)


def with_drawn_cases(subject: Subject, report: VerifyReport) -> Subject:
    """A case's name is its seed, so it is drawn the same at each update."""
    problem = subject.problem
    waiting = [case for case in problem.examples + problem.hidden if case.draw is not None]
    known = {*problem.domain.sizes, *problem.domain.inputs, "style"} if problem.domain else set()
    for case in waiting:
        if not known or set(case.draw or ()) - known:
            choices = f"Choose from {', '.join(sorted(known))}." if known else "Add domain.toml."
            report.find_in_case(problem, case, f"`draw` names what is not declared. {choices}")
            raise Faulty

    drawn: dict[str, Case] = {}
    reasons: dict[str, str] = {}
    for round_, tries in enumerate(_TRIES_A_ROUND):
        if waiting := [case for case in waiting if case.name not in drawn]:
            offsets = range(100 * round_, 100 * round_ + tries)
            for case, args, reason in _tried(subject, [(c, n) for c in waiting for n in offsets]):
                reasons[case.name] = reason
                if not reason and all(args != other.args for other in drawn.values()):
                    drawn.setdefault(case.name, case.model_copy(update={"args": args}))
    if waiting := [case for case in waiting if case.name not in drawn]:
        for case in waiting:
            reason = reasons[case.name] or "It is the same as another case."
            report.find_in_case(problem, case, f"no input could be drawn for it. {reason}")
        raise Faulty
    groups = {
        group: [drawn.get(case.name, case) for case in getattr(problem, group)]
        for group in ("examples", "hidden")
    }
    return replace(subject, problem=problem.model_copy(update=groups))


def _tried(subject: Subject, tries: list[tuple[Case, int]]) -> list[tuple[Case, list[object], str]]:
    """Each try's arguments, and why they won't do, if they won't."""
    problem = subject.problem
    pins = [case.draw or {} for case, _ in tries]
    seeds = [
        (pinned.get("style", "short"), crc32(case.name.encode()) + offset, pinned)
        for (case, offset), pinned in zip(tries, pins, strict=True)
    ]
    inputs = make_inputs(subject.sandbox, problem, seeds)
    reasons = [check.objection or "" for check in check_inputs(subject.sandbox, problem, inputs)]
    answered = {}
    attempts = subject.run(problem.reference, [Call(args=args) for args in inputs])
    for index, (args, attempt) in enumerate(zip(inputs, attempts, strict=True)):
        given = dict(zip(problem.parameters, args, strict=True))
        if reasons[index]:
            continue
        if any(given.get(name, value) != value for name, value in pins[index].items()):
            reasons[index] = "`adjust` in domain.py changes what it pins."
        elif attempt.failure:
            reasons[index] = f"The reference fails: {attempt.failure.message}"
        else:
            answered[index] = Call(args=args, expected=encode(attempt.value))
    is_fair = fair_among(subject, list(answered.values()), choosing=True)
    for index, fair in zip(answered, is_fair, strict=True):
        reasons[index] = "" if fair else "It rests on rounding luck. Try another `style`."
    return list(zip((case for case, _ in tries), inputs, reasons, strict=True))
