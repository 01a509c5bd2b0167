"""The mistakes of a whole class."""

from collections import defaultdict
from dataclasses import dataclass

from judge.models.result import Verdict
from judge.store.marks import Marks
from judge.store.store import Store


@dataclass(frozen=True)
class CommonMistake:
    problem: str
    diagnosis: str
    learners: int
    unsolved: int
    """How many of those learners have not solved the problem."""


def commonest_mistakes(store: Store, marks: Marks, limit: int = 10) -> list[CommonMistake]:
    """By how many learners made each, so one who repeats a mistake counts once."""
    failed = {
        attempt.id: place
        for place, mark in marks.items()
        for attempt in mark.counted
        if attempt.verdict is not Verdict.ACCEPTED
    }
    made_by = defaultdict(set)
    for submission_id, diagnosis in store.review.diagnoses(list(failed)):
        owner, problem = failed[submission_id]
        made_by[problem, diagnosis].add(owner)
    mistakes = []
    for (problem, diagnosis), owners in made_by.items():
        unsolved = sum(not marks[owner, problem].is_solved for owner in owners)
        mistakes.append(CommonMistake(problem, diagnosis, len(owners), unsolved))
    return sorted(mistakes, key=lambda each: (-each.learners, each.problem, each.diagnosis))[:limit]
