from datetime import UTC, date, datetime

import pytest
from sqlalchemy import update

from judge.errors import UserError
from judge.progress.order import next_problem, prerequisites
from judge.progress.overview import progress_of, streaks, suggestions, time_zone
from judge.store.tables import submissions
from tests.store.samples import ACCEPTED, WRONG, add_judged, make_problem

MEAN = make_problem("mean", 1, track="Basics", difficulty="hard")
NORM = make_problem("norm", 2, track="Vectors", difficulty="easy")
VARIANCE = make_problem("variance", 3, track="Basics", builds_on=["mean"])
MEDIAN = make_problem("median", 4, track="Basics")
PROBLEMS = [MEAN, NORM, VARIANCE, MEDIAN]


def up_next(store):
    return [each.problem.slug for each in progress_of(store, "ann", PROBLEMS).up_next]


def test_solved_problems_are_counted_once_in_each_group(store):
    for result in (ACCEPTED, ACCEPTED, WRONG):
        add_judged(store, "ann", MEAN, "code", result)
    add_judged(store, "ann", NORM, "code", WRONG)
    add_judged(store, "ann", make_problem("elsewhere"), "code", ACCEPTED)

    progress = progress_of(store, "ann", PROBLEMS)
    assert (progress.solved, progress.total) == (1, 4)
    assert [(t.name, t.solved, t.total) for t in progress.tracks] == [
        ("Basics", 1, 3),
        ("Vectors", 0, 1),
    ]
    assert [(t.name, t.solved) for t in progress.difficulties] == [
        ("easy", 0),
        ("medium", 0),
        ("hard", 1),
    ]


def test_days_fall_in_the_learners_time_zone(store):
    for hour in (10, 23):
        added = add_judged(store, "ann", MEAN, "code", WRONG)
        with store.database.write() as connection:
            time = datetime(2025, 3, 1, hour, tzinfo=UTC)
            connection.execute(update(submissions).filter_by(id=added.id).values(created_at=time))

    london = progress_of(store, "ann", PROBLEMS, time_zone("Europe/London"))
    tokyo = progress_of(store, "ann", PROBLEMS, time_zone("Asia/Tokyo"))
    assert (london.calendar, london.longest_streak) == ({date(2025, 3, 1): 2}, 1)
    assert (tokyo.calendar, tokyo.longest_streak) == ({date(2025, 3, 1): 1, date(2025, 3, 2): 1}, 2)


@pytest.mark.parametrize(("today", "current"), [(7, 2), (8, 2), (9, 0)])
def test_a_streak_lives_until_a_whole_day_is_missed(today, current):
    days = [date(2025, 3, day) for day in (7, 1, 2, 3, 6)]
    assert streaks(days, date(2025, 3, today)) == (current, 3)


@pytest.mark.parametrize("name", ["Mars/Olympus", "../zones", "Europe", "", "a\0", "x" * 5000])
def test_an_unknown_time_zone_is_refused(name):
    with pytest.raises(UserError, match="not a time zone"):
        time_zone(name)


def test_the_next_problem_is_in_the_same_track_or_else_starts_the_next():
    assert [next_problem(PROBLEMS, p) for p in PROBLEMS] == [VARIANCE, None, MEDIAN, NORM]


def test_groundwork_is_the_packs_own_or_else_bundled():
    bundled, elsewhere = (MEAN.model_copy(update={"pack": name}) for name in ("builtin", "other"))
    assert prerequisites([bundled, MEAN, VARIANCE], VARIANCE) == [MEAN]
    assert prerequisites([elsewhere, bundled, VARIANCE], VARIANCE) == [bundled]
    assert [each.problem for each in suggestions([VARIANCE, bundled], {})] == [bundled]
    (alone,) = suggestions([VARIANCE], {})
    assert "builds on mean" in alone.reason


def test_suggestions_wait_for_groundwork_and_follow_the_learner(store):
    assert up_next(store) == ["mean", "norm", "median"]
    add_judged(store, "ann", NORM, "code", ACCEPTED)
    assert up_next(store) == ["median", "mean"]
    add_judged(store, "ann", MEAN, "code", ACCEPTED)
    assert up_next(store) == ["variance", "median"]
    add_judged(store, "ann", MEDIAN, "code", WRONG)
    assert up_next(store) == ["median", "variance"]
