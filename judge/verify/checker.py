"""Checks that a problem's own checker takes the right answer, and turns junk away calmly."""

import math
from collections.abc import Iterator
from typing import Any

from judge.grading.compare import map_numbers
from judge.models.problem import Case
from judge.sandbox.inside.wire import Opaque
from judge.verify.report import VerifyReport, brief
from judge.verify.subject import Subject


def check_checker(subject: Subject, report: VerifyReport) -> None:
    problem = subject.problem
    with subject.comparing() as agrees:
        for case in problem.examples + problem.hidden:
            if not agrees(case, case.answer):
                report.find_in_case(problem, case, "the checker refuses its expected value.")
        for case in problem.examples:
            for junk in _junk_for(case):
                if junk != case.answer and agrees(case, junk):
                    message = f'It accepts {brief(junk)} for "{case.name}". Refuse it.'
                    report.find("checker.py", message)


def _junk_for(case: Case) -> Iterator[Any]:
    answer = case.answer
    yield from (None, "junk", [], {}, Opaque("an object"), [answer], [[None]])
    if isinstance(answer, list):
        yield [*answer, None]
    for stand_in in (math.nan, math.inf, "1", None, [1, 2]):
        yield _with_every_number(stand_in, answer)


def _with_every_number(stand_in: Any, value: Any) -> Any:
    return map_numbers(lambda _: stand_in, value)
