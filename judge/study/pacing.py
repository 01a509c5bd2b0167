"""Deals a plan's tasks out to calendar days.

Each of the plan's own days is one day's work, shared equally by its tasks. Every morning, what is
left is spread over the days that are left. So no backlog builds up, and work done early counts.
"""

from collections.abc import Sequence
from datetime import date, timedelta
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple


class Step(NamedTuple):
    position: int
    day: int
    """Which of the plan's own days it belongs to."""
    weight: Fraction
    done_on: date | None


def due_dates(
    steps: Sequence[Step], start: date, ready_by: date | None, today: date
) -> dict[Step, date]:
    """For today's steps, done or not, and for all others that are not done."""
    day = max(start, today)
    left = _left_on(steps, day)
    due: dict[Step, date] = {}
    while left:
        share = _share(left, (ready_by - day).days if ready_by else 0)
        due |= dict.fromkeys(share, day)
        left = [step for step in left[len(share) :] if not step.done_on]
        day += timedelta(1)
    return due


def days_ahead(steps: Sequence[Step], start: date, ready_by: date, today: date) -> int:
    """Of an even pace, in whole days. Today's work is neither owed yet, nor a lead once done."""
    pace = _weight(_left_on(steps, start)) / (ready_by - start).days
    if not pace or not start <= today < ready_by:
        return 0
    days_needed = _weight([step for step in steps if not step.done_on]) / pace
    days_left = (ready_by - today).days
    return min(0, int(days_left - days_needed)) + max(0, int(days_left - 1 - days_needed))


def _left_on(steps: Sequence[Step], morning: date) -> list[Step]:
    return [step for step in steps if not step.done_on or step.done_on >= morning]


def _weight(steps: Sequence[Step]) -> Fraction:
    return sum((step.weight for step in steps), Fraction())


def _share(left: Sequence[Step], days_left: int) -> list[Step]:
    """One step at least. With no date to meet, it is what remains of the plan's next day."""
    if days_left < 1:
        return list(takewhile(lambda step: step.day == left[0].day, left))
    room, share = _weight(left) / days_left, list[Step]()
    for step in left:
        if share and step.weight / 2 > room:
            break
        share.append(step)
        room -= step.weight
    return share
