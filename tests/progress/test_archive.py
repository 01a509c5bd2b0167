import io
import json
import tracemalloc
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import event, update

from judge.models.result import Trial
from judge.progress.archive import exporting, importing
from judge.progress.archive.format import BadArchive
from judge.source import MAX_SOURCE_BYTES
from judge.store.archive import OwnerGone
from judge.store.owners import LOCAL_OWNER, guest_owner
from judge.store.quotas import MB, QuotaExceeded, room_of
from judge.store.store import Store
from judge.store.tables import submissions
from tests.databases import ON_SQLITE_ALONE
from tests.hosting import archives
from tests.store.samples import (
    ACCEPTED,
    WRONG,
    add,
    add_judged,
    history_of,
    make_problem,
    waiting_in,
)

MEAN = make_problem("mean")
TOO_DEEP = json.loads("[" * 400 + "]" * 400)
TRIAL = Trial(outcome="wrong_answer", args=[], args_text={}, got=["\udc00", 10**30])


def export_work(store, owner):
    return b"".join(exporting.export_work(store, owner))


def import_work(store, owner, data):
    return importing.import_work(store, owner, io.BytesIO(data), [MEAN])


@contextmanager
def memory_under(limit):
    tracemalloc.start()
    try:
        yield
        assert tracemalloc.get_traced_memory()[1] < limit
    finally:
        tracemalloc.stop()


@pytest.fixture
def archive(store):
    add_judged(store, "ann", MEAN, "wrong é", WRONG.model_copy(update={"counterexample": TRIAL}))
    add_judged(store, "ann", MEAN, "right", ACCEPTED)
    add_judged(store, "ann", MEAN, "a run", ACCEPTED, "run")
    add_judged(store, "eve", MEAN, "someone else's", ACCEPTED)
    store.drafts.save("ann", MEAN.key, "draft", base_revision=0)
    store.help.open_hints("ann", MEAN.key, 2)
    store.help.reveal("ann", MEAN.key)
    return export_work(store, "ann")


def test_work_survives_the_trip_and_is_marked_as_imported(store, archive):
    imported = import_work(store, "bob", archive)
    assert (imported.submissions, imported.drafts, imported.drafts_kept) == (2, 1, [])
    assert export_work(store, "bob") == archive
    history = history_of(store, "bob")
    assert [(s.code, s.imported) for s in history] == [("right", True), ("wrong é", True)]
    assert store.help.get("bob", MEAN.key) == store.help.get("ann", MEAN.key)


def test_importing_what_one_has_changes_nothing(store, archive):
    import_work(store, "bob", archive)
    for owner in ("ann", "bob"):
        again = import_work(store, owner, archive)
        assert (again.submissions, again.drafts, again.drafts_kept) == (0, 0, [])
        assert export_work(store, owner) == archive
    assert not any(s.imported for s in history_of(store, "ann"))


def test_a_second_draft_is_set_aside_and_travels_on(store, archive):
    store.drafts.save("bob", MEAN.key, "mine", base_revision=0)
    imported = import_work(store, "bob", archive)
    assert imported.drafts_kept == [MEAN.key]
    [note] = imported.notes
    assert "editor for “Mean”." in note
    assert import_work(store, "bob", archive).notes == []

    import_work(store, "cy", export_work(store, "bob"))
    for owner in ("bob", "cy"):
        assert store.drafts.get(owner, MEAN.key).code == "mine"
        assert [each.code for each in store.drafts.set_aside(owner, MEAN.key)] == ["draft"]


def test_the_notice_names_problems_that_are_absent(store, archive):
    [note] = import_work(store, "bob", archive.replace(b"course:mean", b"other:median", 1)).notes
    assert "1 problem that is absent here: “median”." in note


@pytest.mark.parametrize("error", [timedelta(days=3), timedelta(hours=1), -timedelta(days=15_000)])
@pytest.mark.parametrize("misdated", ["first", "second", "third"])
def test_a_wrong_clock_changes_no_order(store, misdated, error):
    for code in ("first", "second", "third"):
        add_judged(store, "ann", MEAN, code, ACCEPTED)
    with store.database.write() as connection:
        wrong = {"created_at": datetime.now(UTC) + error}
        connection.execute(update(submissions).filter_by(code=misdated), wrong)
    archive = export_work(store, "ann")

    added = [import_work(store, owner, archive).submissions for owner in ("bob", "bob", "ann")]
    assert added == [3, 0, 0]
    assert [each.code for each in history_of(store, "bob")] == ["third", "second", "first"]
    add_judged(store, "bob", MEAN, "newest", ACCEPTED)
    assert store.history.accepted_code("bob", MEAN.key) == "newest"


def test_unjudged_code_is_carried_but_queues_nothing(store):
    waiting = add(store, "ann", MEAN, "waiting", "submit")
    import_work(store, "bob", export_work(store, "ann"))
    assert history_of(store, "bob")[0].code == "waiting"
    assert waiting_in(store) == [waiting]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@ON_SQLITE_ALONE
def test_a_file_saved_again_on_windows_imports(store, archive, encoding):
    text = json.dumps(json.loads(archive), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert import_work(store, "bob", text.encode(encoding)).submissions == 2


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["version"], 2, "newer mljudge"),
        (["format"], "other", "not an export"),
        (["submissions", 1, "code"], "#" * 300_000, "submissions.1.code: The code is over"),
        (["submissions", 1, "created_at"], "9999-12-31T23:00:00-12:00", "the year is not"),
        (["submissions", 1, "created_at"], "0001-01-01T00:00:00+12:00", "the year is not"),
        (["submissions", 1, "result", "cases"], [{}] * 1000, "3,000 faults"),
        (["drafts"], {}, "should be a list"),
        (["points"], 1, "'points': the field is unknown"),
        (["submissions", 1, "created_at"], "2025-01-01T00:00:00", "timezone"),
        (["submissions", 1, "result", "verdict"], "great", "result.verdict"),
        (["submissions", 1, "result", "total"], 10**30, "not counts"),
        (["submissions", 0, "result", "counterexample", "got"], float("nan"), "not JSON compliant"),
        (["submissions", 0, "result", "counterexample", "got"], TOO_DEEP, "too deeply"),
        (["drafts", 0, "code"], "\ud800", "drafts.0.code"),
        (["help", 0, "hints"], -1, "help.0.hints"),
    ],
    ids=lambda value: str(value)[:30].encode("unicode_escape").decode(),
)
@ON_SQLITE_ALONE
def test_one_fault_stops_the_whole_import(store, archive, path, value, cause):
    empty = export_work(store, "bob")
    document = place = json.loads(archive)
    for step in path[:-1]:
        place = place[step]
    place[path[-1]] = value
    with pytest.raises(BadArchive, match=cause):
        import_work(store, "bob", json.dumps(document).encode())
    assert export_work(store, "bob") == empty


@pytest.mark.parametrize("data", [b"", b'{"format": ', b"\xff\xd8\xff", b"[" * 10**5], ids=len)
@ON_SQLITE_ALONE
def test_other_files_are_refused(store, data):
    with pytest.raises(BadArchive, match="not JSON"):
        import_work(store, "bob", data)


def test_a_fault_at_the_very_end_imports_nothing(store):
    whole = archives.help_rows(30)
    for data in (whole[:-1], whole[:-2], whole + b"x", whole.replace(b"}]}", b"},]}")):
        with pytest.raises(BadArchive, match="not JSON"):
            import_work(store, "bob", data)
    assert not store.guests.has_work("bob")


def test_junk_is_refused_before_it_is_built():
    whole_file, as_entries, inside_one = archives.junk(16 * MB)
    with Store() as store:
        for data in (whole_file, as_entries):
            with pytest.raises(BadArchive):
                import_work(store, LOCAL_OWNER, data)
        for data in (inside_one, archives.archive(help=["x" * 16 * MB])):
            with memory_under(30 * MB), pytest.raises(BadArchive, match="far larger"):
                import_work(store, LOCAL_OWNER, data)


def test_an_archive_of_over_64_mb_passes_in_pieces():
    data = archives.archive(submissions=(archives.long_submission() for _ in range(270)))
    assert len(data) > 64 * MB
    with Store() as store:
        with memory_under(30 * MB):
            assert import_work(store, LOCAL_OWNER, data).submissions == 270
        with memory_under(5 * MB):
            assert sum(map(len, exporting.export_work(store, LOCAL_OWNER))) > len(data)


def test_the_longest_code_comes_back_whatever_it_holds(store):
    codes = ["\x01" * MAX_SOURCE_BYTES, "," * MAX_SOURCE_BYTES, '[{"\\,\0😀' * 20_000]
    for code in codes:
        add_judged(store, "ann", MEAN, code, WRONG)
    archive = export_work(store, "ann")
    import_work(store, "bob", archive)
    assert export_work(store, "bob") == archive
    assert [each.code for each in history_of(store, "bob")] == codes[::-1]


def test_a_result_too_large_to_import_is_exported_without_its_cases(store):
    huge = TRIAL.model_copy(update={"args": [[]] * 100_000})
    add_judged(store, "ann", MEAN, "code", WRONG.model_copy(update={"counterexample": huge}))
    import_work(store, "bob", export_work(store, "ann"))
    assert [(each.code, each.verdict) for each in history_of(store, "bob")] == [
        ("code", "wrong_answer")
    ]


def test_a_file_past_the_quota_imports_nothing_but_known_work_takes_no_room(store, monkeypatch):
    monkeypatch.setenv("MLJUDGE_ACCOUNT_MB", "5")
    first, second = (
        archives.archive(submissions=(archives.long_submission() for _ in range(12))) for _ in "12"
    )
    assert [import_work(store, "bob", first).submissions for _ in "12"] == [12, 0]
    with pytest.raises(QuotaExceeded, match="Nothing was imported"):
        import_work(store, "bob", second)
    assert len(history_of(store, "bob")) == 12


def test_a_site_takes_only_so_many_drafts_and_problems(store, monkeypatch):
    monkeypatch.setattr(importing, "MAX_PROBLEMS", 20)
    with pytest.raises(BadArchive, match="over 20 problems"):
        import_work(store, "bob", archives.help_rows(21))
    draft = {"problem": MEAN.key, "saved_at": "2025-01-01T00:00:00Z"}
    drafts = {"drafts": [draft | {"code": str(number)} for number in range(101)]}
    with pytest.raises(BadArchive, match="over 100 drafts"):
        import_work(store, "bob", json.dumps(json.loads(archives.archive()) | drafts).encode())


def test_others_write_and_its_owner_signs_up_in_the_middle_of_an_import(store):
    guest, data = guest_owner("token"), archives.help_rows(50)
    steps = importing.Import(store, guest, io.BytesIO(data)).steps()
    while not store.guests.has_work(guest):
        next(steps)
    assert 0 < len(json.loads(export_work(store, guest))["help"]) < 50

    add_judged(store, "eve", MEAN, "meanwhile", ACCEPTED)
    account = store.accounts.create("ann", "no password")
    store.guests.adopt(account.id, guest)
    with pytest.raises(OwnerGone, match="Import the file again"):
        next(steps)
    assert not store.guests.has_work(guest)
    import_work(store, account.id, data)
    assert len(json.loads(export_work(store, account.id))["help"]) == 50


def test_imported_work_moves_to_an_account_in_a_few_statements(store, archive):
    guest, account = guest_owner("token"), store.accounts.create("cy", "no password").id
    ahead = json.loads(archive)
    ahead["submissions"][1]["created_at"] = "2999-01-01T00:00:00Z"
    files = [json.dumps(ahead).encode(), archives.help_rows(100)]
    store.drafts.save(guest, MEAN.key, "the guest's", base_revision=0)
    for data in files:
        import_work(store, guest, data)
    store.drafts.save(account, MEAN.key, "mine", base_revision=0)
    store.help.open_hints(account, MEAN.key, 1)
    newcomer, newcomer_account = guest_owner("other"), store.accounts.create("di", "no password").id
    store.help.open_hints(newcomer, MEAN.key, 1)
    statements = []
    with store.database.read() as connection:
        event.listen(connection.engine, "after_execute", lambda *each: statements.append(each))

    store.guests.adopt(newcomer_account, newcomer)
    for_one_row = len(statements)
    statements.clear()
    store.guests.adopt(account, guest)
    assert len(statements) == for_one_row
    assert store.help.get(account, MEAN.key) == store.help.get("ann", MEAN.key)
    set_aside = store.drafts.set_aside(account, MEAN.key)
    assert [each.code for each in set_aside] == ["the guest's", "draft"]
    adopted = export_work(store, account)
    for data in files:
        import_work(store, account, data)
    assert export_work(store, account) == adopted
    import_work(store, "twin", adopted)
    assert room_of(store.database, account) == room_of(store.database, "twin")
