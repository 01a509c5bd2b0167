"""The review of a mock interview: what was solved and when, the mistakes, and where to go next."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from judge.catalog.catalog import BrokenProblem, UnknownProblem
from judge.models.planted import Bug
from judge.models.result import Verdict
from judge.models.study import (
    Interview,
    InterviewMistake,
    InterviewTask,
    StudyTask,
    clock_text,
)
from judge.plural import counted
from judge.progress.order import prerequisites
from judge.store.interviews import StoredInterview
from judge.store.submissions import StoredSubmission
from judge.study.interviews import Part, parts_of, seconds_into, summary_of
from judge.study.learner import MOCK_INTERVIEW, Learner

_SUBMITS_READ = 200
_FAILURES_READ = 20
_ADVICE = {
    "solve": "Your code is as you left it, and now its hints, its lesson and explain are open.",
    "vectorise": "Measure your solution: that names the line that loops, and what it costs.",
    "hunt": "Mend it now, to see each bug's effect go. Your edits are as you left them.",
}


def review_of(learner: Learner, interview: StoredInterview) -> Interview:
    """While the interview runs, this says no more than its summary."""
    summary = summary_of(learner, interview)
    if summary.seconds_left:
        return Interview.of(summary, next_steps=[])
    parts = parts_of(learner, interview)
    tasks = [
        _reviewed(learner, interview, *pair) for pair in zip(parts, summary.tasks, strict=True)
    ]
    return Interview.of(summary, tasks=tasks, next_steps=list(_next_steps(learner, parts)))


def _reviewed(
    learner: Learner, interview: StoredInterview, part: Part, task: InterviewTask
) -> InterviewTask:
    pieces = learner.store.history.pieces(learner.owner, limit=_SUBMITS_READ, problem=part.key)
    submits = [each for piece in pieces for each in piece if each.created_at <= interview.ends_at]
    submits = [each for each in reversed(submits) if each.verdict is not Verdict.JUDGE_ERROR]
    # The problem and its follow-up share a round. What follows its first success is the latter's.
    solved_at = learner.solved_at(part.key) or interview.ends_at
    if part.kind == "vectorise":
        submits = [each for each in submits if each.created_at > solved_at]
    submits = [each for each in submits if each.created_at <= (part.done_at or interview.ends_at)]
    update = {
        "outcome": _outcome(part, task, submits, is_solved=solved_at < interview.ends_at),
        "mistakes": [] if part.kind == "hunt" else _mistakes(learner, interview, submits),
        "bugs": _bugs(learner, part) if part.kind == "hunt" else [],
    }
    return task.model_copy(update=update)


def _outcome(
    part: Part, task: InterviewTask, submits: Sequence[StoredSubmission], *, is_solved: bool
) -> str:
    tries = counted(len(submits), "Submit")
    if task.seconds is not None:
        if not submits:
            return "Your first accepted code had no such loop."
        return f"Done at {clock_text(task.seconds)}, in {tries}."
    if part.done_at:
        return "Done after the interview had ended."
    if part.kind == "vectorise":
        return "Your accepted code still loops." if is_solved else "Not reached."
    if not submits:
        return "Nothing was submitted."
    last = submits[-1]
    if last.bugs_left:
        return f"Not done. After {tries}, the code still had {counted(last.bugs_left, 'bug')}."
    passed = f" The last passed {last.passed} of {last.total} cases." if last.total else ""
    return f"Not done, after {tries}.{passed}"


def _mistakes(
    learner: Learner, interview: StoredInterview, submits: Sequence[StoredSubmission]
) -> list[InterviewMistake]:
    """Each once, at the time that it first showed."""
    failed = [each for each in submits if each.verdict not in (None, Verdict.ACCEPTED)]
    found: dict[str, InterviewMistake] = {}
    for each in failed[-_FAILURES_READ:]:
        result = learner.store.submissions.result(each)
        if result and (says := result.diagnosis or result.message) and says not in found:
            seconds = seconds_into(interview, each.created_at)
            found[says] = InterviewMistake(seconds=seconds, verdict=result.verdict, says=says)
    return list(found.values())


def _bugs(learner: Learner, part: Part) -> list[Bug]:
    with suppress(UnknownProblem, BrokenProblem):
        hunt = learner.catalog.find(part.key)
        if hunt.planted and learner.references.hunt_access(learner.owner, hunt) == "open":
            return hunt.planted.bugs
    return []


def _next_steps(learner: Learner, parts: Sequence[Part]) -> Iterator[StudyTask]:
    left = [part for part in parts if not part.done_at]
    for kind, problem, key, _ in left:
        if kind == "vectorise" and not learner.solved_at(key):
            continue
        yield learner.task(kind, problem, key, _ADVICE[kind])
        earlier = prerequisites(list(learner.problems.values()), problem) if kind == "solve" else []
        for each in earlier:
            if not learner.solved_at(each.key):
                yield learner.task("solve", each, note=f"{problem.title} builds on it.")
    for kind, problem, _, done_at in parts:
        if kind == "solve" and done_at and not learner.solved_at(problem.key):
            reason = "Submit your code to the problem itself, to have it count as solved."
            yield learner.task(kind, problem, note=reason)
    again = "Try again in a day or two." if left else "Try a harder one, or allow less time."
    yield StudyTask.of(MOCK_INTERVIEW, note=again)
