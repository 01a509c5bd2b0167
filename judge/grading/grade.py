"""The one grading function, behind the terminal, the page and the API."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import zip_longest

from judge.grading.execute import Execution, with_retries
from judge.grading.feedback.advise import advise
from judge.grading.feedback.paste import mend_paste
from judge.grading.generated import generated_for
from judge.grading.grader import VERDICTS, Grader
from judge.grading.graders import grader_of
from judge.grading.library import variant_for
from judge.grading.loops import AxisCannotGrow, Probe, breach_of_rule, look_for_loops, probes_for
from judge.grading.trial import make_trial, traceback_of
from judge.models.problem import Call, Case, Problem
from judge.models.result import CaseResult, Result, Verdict
from judge.sandbox.base import Sandbox, SandboxError
from judge.sandbox.job import Attempt, Failure
from judge.source import normalise

_log = logging.getLogger(__name__)

# Fixed sentences, because anything that the child says of a hidden case could carry its values.
_ON_A_HIDDEN_CASE = {
    Verdict.WRONG_ANSWER: "gave a wrong answer",
    Verdict.RUNTIME_ERROR: "stopped with an error",
    Verdict.TIME_LIMIT: "ran out of time",
    Verdict.MEMORY_LIMIT: "ran out of memory",
    Verdict.OUTPUT_LIMIT: "printed or returned too much",
}


def grade(sandbox: Sandbox, problem: Problem, code: str, *, hidden: bool) -> Result:
    """Judge the examples, and the hidden cases too if `hidden`. Never raises."""
    problem = variant_for(code, problem)
    try:
        result = with_retries(lambda: _grade(sandbox, problem, normalise(code), hidden))
        if problem.planted:
            # Start-up: only a hunt needs it.
            from judge.grading.feedback.remaining import with_hunt_report  # noqa: PLC0415

            return with_hunt_report(sandbox, problem, normalise(code), result, is_submit=hidden)
        return result
    except SandboxError as error:
        return judge_failed(str(error))
    except Exception:
        _log.exception("Judging %s failed", problem.key)
        return judge_failed(
            "The cause is in the server's log or, if you use no server, was printed above."
        )


def judge_failed(cause: str) -> Result:
    return Result.judge_error(f"The judge failed; it is not your code. {cause}")


def refused(failure: Failure, code: str, cases: list[CaseResult]) -> Result:
    """The result for source that can't run at all."""
    traceback = traceback_of(failure, code)
    mended = mend_paste(code) if failure.kind == "syntax" else None
    return Result(
        verdict=VERDICTS[failure.kind],
        passed=0,
        total=len(cases),
        cases=cases,
        message=mended.message if mended else failure.message,
        mended_code=mended.code if mended else None,
        line=traceback[-1].line if traceback else None,
        traceback=traceback,
    )


def summarise(cases: list[CaseResult]) -> Result:
    """The first failure decides, so that Run and Submit can't disagree about an example."""
    failed = next((case for case in cases if case.outcome is not Verdict.ACCEPTED), None)
    verdict = Verdict(failed.outcome) if failed else Verdict.ACCEPTED
    message = line = None
    if failed and failed.trial:
        message, line = failed.trial.message, failed.trial.line
    elif failed:
        place = f"one of {failed.name}" if failed.generated else f'the hidden case "{failed.name}"'
        message = f"Your code {_ON_A_HIDDEN_CASE[verdict]} on {place}."
    passed = sum(case.outcome is Verdict.ACCEPTED for case in cases)
    return Result(
        verdict=verdict, passed=passed, total=len(cases), cases=cases, message=message, line=line
    )


def _grade(sandbox: Sandbox, problem: Problem, code: str, hidden: bool) -> Result:
    if whole := grader_of(problem).judge_whole(sandbox, code, hidden=hidden):
        return whole
    secret = problem.hidden if hidden else []
    generated = generated_for(sandbox, problem).judged if hidden else []
    probes = _probes(sandbox, problem, hidden)
    with Execution(sandbox, problem, code) as execution:
        shown = try_examples(execution, problem.examples)
        if problem.must_vectorise and (breach := _forbidden_loop(execution, shown, probes)):
            return refused(breach, code, _all_skipped(problem, secret, generated))
        # Hidden inputs go in only now, when all that will be shown has been collected.
        attempts, begun = execution.attempts(secret), execution.attempts(generated)
        # For the mark it comes last, where it can change no verdict, and the child would be idle.
        offers_mark = probes and not problem.must_vectorise
        looping = look_for_loops(execution, probes, for_mark=True) if offers_mark else None
        cases = [_hidden_result(execution.grader, *pair) for pair in zip_longest(secret, attempts)]
        cases += [_generated_result(execution, generated, begun)] if generated else []
        cases[:0] = [
            _shown_result(problem, code, *pair) for pair in zip_longest(problem.examples, shown)
        ]
        if execution.refusal:
            return refused(execution.refusal, code, cases)
        result = summarise(cases)
        if looping and result.verdict is Verdict.ACCEPTED:
            # Only whether, and not where, since this child has held hidden cases.
            return result.model_copy(update={"loop_free": looping().kind == "free"})
    if result.verdict is not Verdict.ACCEPTED:
        # The verdict stands whatever happens to the extras.
        with suppress(SandboxError):
            return with_retries(lambda: advise(sandbox, problem, code, shown, result))
    return result


def _probes(sandbox: Sandbox, problem: Problem, hidden: bool) -> list[Probe]:
    if problem.must_vectorise:
        return probes_for(sandbox, problem)
    with suppress(AxisCannotGrow):  # A mark that can't be earned must not cost the verdict.
        return probes_for(sandbox, problem) if hidden else []
    return []


def _forbidden_loop(
    execution: Execution, shown: list[Attempt], probes: list[Probe]
) -> Failure | None:
    """A wrong answer comes first: a loop that is right is a good step on the way."""
    if not passes_examples(execution, shown):
        return None
    looping = look_for_loops(execution, probes)()
    # A limit or a crash has ended the child, which can then judge no more.
    return breach_of_rule(looping) or (looping.failure if execution.has_ended else None)


def _all_skipped(problem: Problem, secret: list[Case], generated: list[Call]) -> list[CaseResult]:
    skipped = partial(CaseResult, outcome="skipped")
    cases = [skipped(name=case.name, hidden=False) for case in problem.examples]
    cases += [skipped(name=case.name, hidden=True) for case in secret]
    if generated:
        cases.append(skipped(name=_name_of(generated), hidden=True, generated=True))
    return cases


def _name_of(generated: list[Call]) -> str:
    return f"{len(generated)} generated inputs"


def try_examples(execution: Execution, examples: list[Case]) -> list[Attempt]:
    """Twice over, so that code which keeps something between calls fails in Run as in Submit."""
    first = list(execution.attempts(examples, shown=True))
    is_right = execution.grader.is_right
    if not execution.grader.loads_once or not all(map(is_right, examples, first)):
        return first
    for index, again in enumerate(execution.attempts(examples, shown=True)):
        if not is_right(examples[index], again):
            first[index] = again
    return first


def passes_examples(execution: Execution, shown: list[Attempt]) -> bool:
    grader, examples = execution.grader, execution.grader.problem.examples
    return len(shown) == len(examples) and all(map(grader.is_right, examples, shown))


def _generated_result(
    execution: Execution, calls: list[Call], begun: Iterator[Attempt]
) -> CaseResult:
    """Only the outcome, since this child has held hidden cases. Feedback finds the input."""
    name = _name_of(calls)
    if execution.has_ended:
        return CaseResult(name=name, hidden=True, generated=True, outcome="skipped")
    failed = execution.first_failure(calls, begun)
    outcome = _without_detail(execution.grader.outcome_of(*failed)) if failed else Verdict.ACCEPTED
    return CaseResult(name=name, hidden=True, generated=True, outcome=outcome)


def _shown_result(problem: Problem, code: str, case: Case, attempt: Attempt | None) -> CaseResult:
    if attempt is None:
        return CaseResult(name=case.name, hidden=False, outcome="skipped")
    trial = make_trial(problem, code, case, attempt)
    assert trial.outcome  # An example has an answer.
    return CaseResult(name=case.name, hidden=False, outcome=trial.outcome, trial=trial)


def _hidden_result(grader: Grader, case: Case, attempt: Attempt | None) -> CaseResult:
    if attempt is None:
        return CaseResult(name=case.name, hidden=True, outcome="skipped")
    outcome = _without_detail(grader.outcome_of(case, attempt))
    return CaseResult(name=case.name, hidden=True, outcome=outcome)


def _without_detail(outcome: Verdict) -> Verdict:
    """Two verdicts name a line, which a hidden case must not."""
    names_a_line = outcome in (Verdict.SYNTAX_ERROR, Verdict.RULE_VIOLATION)
    return Verdict.RUNTIME_ERROR if names_a_line else outcome
