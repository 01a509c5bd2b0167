from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from judge.errors import UserError
from judge.source import MAX_SOURCE_BYTES, SourceTooLarge
from judge.store.drafts import DraftConflict
from judge.store.help import HelpTaken
from judge.store.owners import guest_owner
from judge.store.submissions import RetryKeyReused
from tests.store.samples import (
    ACCEPTED,
    WRONG,
    add,
    add_judged,
    history_of,
    make_problem,
    waiting_in,
)

MEAN, MEDIAN = make_problem("mean"), make_problem("median")


def test_a_submission_waits_and_then_keeps_its_first_verdict(store):
    submission = add(store, "ann", MEAN, "code", "submit")
    assert waiting_in(store) == [submission]
    assert store.submissions.result(submission) is None

    assert store.submissions.record(submission, WRONG, "v1")
    assert not store.submissions.record(submission, ACCEPTED, "v1")
    assert store.submissions.result(submission) == WRONG
    assert waiting_in(store) == []
    stored = store.submissions.get("ann", submission.id)
    assert (stored.verdict, stored.passed, stored.total) == ("wrong_answer", 1, 3)
    with store.database.read() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM verdicts").scalar() == 1


def test_code_with_any_character_comes_back_as_it_was(store):
    code = "\0 é \\x00 \U0001f600 %s :code"
    first, again = (add(store, "ann", MEAN, code, "submit", "key") for _ in "12")
    assert first == again == store.submissions.get("ann", first.id)
    assert first.code == code


def test_a_retry_key_names_one_submission_of_one_owner(store):
    def send(owner, code="code"):
        return add(store, owner, MEAN, code, "submit", "key")

    with ThreadPoolExecutor(4) as pool:
        added = set(pool.map(send, ["ann"] * 8))
    assert added == set(history_of(store, "ann"))
    assert len(added) == 1
    assert send("bob").id != added.pop().id
    with pytest.raises(RetryKeyReused):
        send("ann", "other code")


@pytest.mark.parametrize("key", ["", "a b", "k" * 129, "\ud800"])
def test_a_malformed_retry_key_is_refused(store, key):
    with pytest.raises(UserError, match="retry key"):
        add(store, "ann", MEAN, "code", "submit", key)


def test_only_submits_count_as_history(store):
    add_judged(store, "ann", MEAN, "first", ACCEPTED)
    add_judged(store, "ann", MEAN, "second", ACCEPTED)
    add_judged(store, "ann", MEAN, "third", WRONG)
    run = add_judged(store, "ann", MEDIAN, "run", ACCEPTED, "run")

    assert [s.code for s in history_of(store, "ann")] == ["third", "second", "first"]
    assert [s.code for s in history_of(store, "ann", problem=MEAN.key, limit=1)] == ["third"]
    assert store.history.accepted_code("ann", MEAN.key) == "second"
    assert store.history.accepted_code("ann", MEDIAN.key) is None
    assert list(store.history.standings("ann")) == [MEAN.key]
    assert len(store.history.times("ann")) == 3
    assert store.submissions.result(store.submissions.get("ann", run.id)) == ACCEPTED


def test_old_runs_are_forgotten_and_their_ids_never_return(store, monkeypatch):
    monkeypatch.setattr("judge.store.runs.KEPT_FOR", timedelta(seconds=-1))
    kept = add_judged(store, "ann", MEAN, "submit", WRONG)
    old = add_judged(store, "ann", MEAN, "old", WRONG, "run")
    store.runs.expire()
    assert add_judged(store, "ann", MEAN, "new", WRONG, "run").id > old.id
    assert store.submissions.get("ann", old.id) is None
    assert store.submissions.result(old) is None
    assert store.submissions.get("ann", kept.id).code == "submit"


def test_owners_see_only_their_own_work(store):
    ann, bob = guest_owner("ann's token"), guest_owner("bob's token")
    submission = add_judged(store, ann, MEAN, "code", ACCEPTED)
    store.drafts.save(ann, MEAN.key, "code", base_revision=0)
    store.help.open_hints(ann, MEAN.key, 1)

    assert store.submissions.get(bob, submission.id) is None
    assert history_of(store, bob) == store.history.times(bob) == []
    assert store.history.standings(bob) == {}
    assert store.drafts.get(bob, MEAN.key) is None
    assert store.help.get(bob, MEAN.key) == HelpTaken()


@pytest.mark.parametrize("large", [2**31, 2**63 - 1, 10**30])
def test_an_id_too_large_for_the_database_is_just_unknown(store, large):
    assert store.submissions.get("ann", large) is None


def test_a_stale_save_is_refused_with_the_newer_draft(store):
    first = store.drafts.save("ann", "p", "one", base_revision=0)
    second = store.drafts.save("ann", "p", "two \0 é", base_revision=first.revision)
    for stale in (0, first.revision):
        with pytest.raises(DraftConflict) as refused:
            store.drafts.save("ann", "p", "other tab", base_revision=stale)
        assert refused.value.newer == second
    assert store.drafts.save("ann", "p", second.code, base_revision=first.revision) == second
    assert store.drafts.get("ann", "p") == second


def test_oversized_code_is_not_stored(store):
    code = "#" * (MAX_SOURCE_BYTES + 1)
    with pytest.raises(SourceTooLarge):
        store.drafts.save("ann", "p", code, base_revision=0)
    with pytest.raises(SourceTooLarge):
        add(store, "ann", MEAN, code, "submit")


def test_help_only_accumulates(store):
    store.help.open_hints("ann", "p", 2)
    revealed_at = store.help.reveal("ann", "p").revealed_at
    store.help.open_hints("ann", "p", 1)
    store.help.reveal("ann", "p")
    assert revealed_at is not None
    assert store.help.get("ann", "p") == HelpTaken(2, revealed_at)
