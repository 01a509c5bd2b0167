"""What plans and practice make of work that is merged from a guest or a file."""

from datetime import date
from io import BytesIO

import pytest

from judge.progress.archive.exporting import export_work
from judge.progress.archive.importing import import_work
from judge.store.plans import FollowedPlan
from tests.study.support import january

GUEST, PLAN = "guest-1", "pack:warm-up"


@pytest.mark.parametrize(("first", "second"), [("ann", GUEST), (GUEST, "ann")])
def test_a_plan_that_both_follow_has_the_later_dates_and_the_earlier_beginning(
    store, first, second
):
    for owner, day in ((first, 1), (second, 9)):
        chosen = FollowedPlan(PLAN, january(day), january(day), date(2025, 1, day), None)
        store.plans.follow(owner, chosen)
    store.guests.adopt("ann", GUEST)
    assert store.plans.followed("ann", [PLAN]) == [
        FollowedPlan(PLAN, january(1), january(9), date(2025, 1, 9), None)
    ]


@pytest.mark.parametrize("way", ["adopted", "imported"])
def test_the_first_sight_of_a_reference_stands(store, way):
    first = store.help.reveal(GUEST, "pack:double").revealed_at
    assert store.help.reveal("ann", "pack:double").revealed_at > first
    if way == "adopted":
        store.guests.adopt("ann", GUEST)
    else:
        import_work(store, "ann", BytesIO(b"".join(export_work(store, GUEST))), [])
    assert store.help.get("ann", "pack:double").revealed_at == first
