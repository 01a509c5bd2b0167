"""The mistakes of a whole class."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from judge.models.result import Verdict
from judge.store.marks import Sheet
from judge.store.store import Store


@dataclass(frozen=True)
class CommonMistake:
    problem: str
    diagnosis: str
    learners: int
    unsolved: int
    """How many of those learners have not solved the problem."""


def commonest_mistakes(
    store: Store, sheets: Sequence[Sheet], limit: int = 10
) -> list[CommonMistake]:
    """By how many learners made each, so one who repeats a mistake counts once."""
    failed = {
        submit.id: (sheet.place.id, mark)
        for sheet in sheets
        for mark in sheet.marks.values()
        for submit in mark.counted
        if submit.verdict is not Verdict.ACCEPTED
    }
    made_by: dict[tuple[str, str], dict[int, bool]] = defaultdict(dict)
    for submission_id, diagnosis in store.review.diagnoses(list(failed)):
        place, mark = failed[submission_id]
        made_by[mark.problem, diagnosis][place] = not mark.is_solved
    mistakes = [
        CommonMistake(problem, diagnosis, len(is_unsolved), sum(is_unsolved.values()))
        for (problem, diagnosis), is_unsolved in made_by.items()
    ]
    return sorted(mistakes, key=lambda each: (-each.learners, each.problem, each.diagnosis))[:limit]
