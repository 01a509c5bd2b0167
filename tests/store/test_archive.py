import json

import pytest

from judge.result import Trial
from judge.study.archive import MAX_ARCHIVE_BYTES, BadArchive, export_work, import_work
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
TRIAL = Trial(outcome="wrong_answer", args=[], args_text={}, got=["\ud800"])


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


def test_an_existing_draft_is_kept(store, archive):
    store.drafts.save("bob", MEAN.key, "mine", base_revision=0)
    assert import_work(store, "bob", archive).drafts_kept == [MEAN.key]
    assert store.drafts.get("bob", MEAN.key).code == "mine"


def test_unjudged_code_is_carried_but_queues_nothing(store):
    waiting = add(store, "ann", MEAN, "waiting", "submit")
    import_work(store, "bob", export_work(store, "ann"))
    assert history_of(store, "bob")[0].code == "waiting"
    assert waiting_in(store) == [waiting]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_on_windows_imports(store, archive, encoding):
    text = json.dumps(json.loads(archive), indent=2).replace("\n", "\r\n")
    assert import_work(store, "bob", text.encode(encoding)).submissions == 2


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        (["version"], 2, "newer mljudge"),
        (["format"], "other", "not an export"),
        (["submissions", 1, "code"], "#" * 300_000, "submissions.1.code: The code is over"),
        (["submissions", 1, "created_at"], "2999-01-01T00:00:00Z", "in the future"),
        (["submissions", 1, "created_at"], "0001-01-01T00:00:00+12:00", "before the year"),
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
def test_other_files_are_refused(store, data):
    with pytest.raises(BadArchive, match="not JSON"):
        import_work(store, "bob", data)


def test_an_oversized_file_is_refused(store):
    with pytest.raises(BadArchive, match="limit of 64 MB"):
        import_work(store, "bob", bytes(MAX_ARCHIVE_BYTES + 1))
