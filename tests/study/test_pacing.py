from datetime import date, timedelta
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from judge.study.pacing import Step, days_ahead, due_dates
from tests.support import SEEDED

START = date(2025, 1, 1)
SIZES = st.lists(st.integers(1, 4), min_size=1, max_size=12)


def day(number):
    return START + timedelta(number)


def steps_of(sizes, done_on=()):
    days = [number for number, size in enumerate(sizes) for _ in range(size)]
    done = dict(enumerate(map(day, done_on)))
    return [Step(at, each, Fraction(1, sizes[each]), done.get(at)) for at, each in enumerate(days)]


@SEEDED
@given(SIZES, st.booleans())
def test_on_time_it_keeps_the_authors_days(sizes, has_date):
    due = due_dates(steps_of(sizes), START, day(len(sizes)) if has_date else None, START)
    assert list(due.values()) == [day(step.day) for step in steps_of(sizes)]


@SEEDED
@given(SIZES, st.integers(1, 30), st.randoms(use_true_random=False))
def test_whatever_days_are_missed_the_work_ends_before_the_date(sizes, length, random):
    steps = steps_of(sizes)
    for today in map(day, range(length)):
        due = due_dates(steps, START, day(length), today)
        assert all(today <= each < day(length) for each in due.values())
        share = [step.position for step in due if due[step] == today]
        if today == day(length - 1) or random.random() < 0.6:
            steps = [s._replace(done_on=today) if s.position in share else s for s in steps]
        # Doing today's work brings no more of it.
        later = due_dates(steps, START, day(length), today)
        assert [step.position for step in later if later[step] == today] == share
    assert all(step.done_on for step in steps)


def test_a_lead_is_counted_in_whole_days_and_earlier_work_is_none():
    def lead(today, *done_on):
        return days_ahead(steps_of([2] * 6, done_on), START, day(6), day(today))

    assert [lead(0), lead(0, 0, 0), lead(1, 0, 0), lead(1, 0)] == [0, 0, 0, 0]
    assert [lead(1), lead(3, 0, 0)] == [-1, -2]
    assert lead(0, *[0] * 6) == 2
    assert lead(0, *[-5] * 6) == 0
