import sys
from datetime import UTC, datetime

import psycopg
import pytest
from sqlalchemy import select

from judge.errors import UserError
from judge.models.assignment import AssignmentSettings
from judge.store.database import StoreUnavailable
from judge.store.people_tables import metadata
from judge.store.store import Store, default_file
from tests.cli.command import run_here, run_in_a_process
from tests.store.samples import ACCEPTED, WRONG, add_judged, history_of, make_problem

MEAN = make_problem("mean")
WEEK = AssignmentSettings(
    "Week", [MEAN.key], datetime(2030, 1, 1, tzinfo=UTC), datetime(2030, 1, 8, tzinfo=UTC)
)


def every_row(store):
    with store.database.read() as connection:
        return {name: set(connection.execute(select(t))) for name, t in metadata.tables.items()}


def test_a_sqlite_site_is_copied_once_and_carries_on(postgres, warm_data_dir):
    with Store(default_file()) as old:
        add_judged(old, "ann", MEAN, "wrong \0 é", WRONG)
        last = add_judged(old, "bob", MEAN, "right", ACCEPTED)
        old.drafts.save("ann", MEAN.key, "\0", base_revision=0)
        old.help.reveal("bob", MEAN.key)
        old.credentials.make_token(old.accounts.create("cy", "hash"), "laptop")
        old.assignments.create(WEEK)
        rows = every_row(old)

    assert run_in_a_process(["copy-to-postgres"], {}).returncode == 0
    again = run_here(None, ["copy-to-postgres"], {})
    assert (again.returncode, "Nothing was copied" in again.stderr) == (2, True)
    with Store() as new:
        assert new.database.files == ()
        assert every_row(new) == rows
        assert add_judged(new, "ann", MEAN, "next", ACCEPTED).id == last.id + 1
        assert new.assignments.create(WEEK).id == 2


def test_lost_connections_are_replaced_unnoticed(postgres):
    with Store() as store, psycopg.connect(postgres, autocommit=True) as other:
        for _ in range(2):
            add_judged(store, "ann", MEAN, "code", ACCEPTED)
            ended = other.execute(
                "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity "
                "WHERE datname = current_database() AND application_name = 'mljudge'"
            )
            assert ended.fetchall() == [(True,)]
        assert len(history_of(store, "ann")) == 2


def test_a_query_that_looks_costly_is_not_compiled(postgres):
    query = "EXPLAIN SELECT sum(n * n) FROM generate_series(1, 100000000) AS n"
    with Store() as store, store.database.read() as connection:
        plan = "\n".join(connection.exec_driver_sql(query).scalars())
    assert "Function Scan" in plan
    assert "JIT" not in plan


def test_text_that_postgres_cannot_hold_is_the_callers_mistake(postgres):
    with Store() as store, pytest.raises(UserError, match="NUL") as refused:
        store.drafts.get("ann", "a\0b")
    assert not isinstance(refused.value, StoreUnavailable)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://ann:secret@host/site", "must look like postgresql://"),
        ("postgresql://ann:secret%@/site?host={empty}", "Percent-encode"),
        ("postgresql://ann:secret@/site?host={empty}", "Can't use the database site on"),
    ],
)
def test_a_bad_address_is_explained_without_its_password(monkeypatch, tmp_path, url, cause):
    monkeypatch.setenv("MLJUDGE_DATABASE_URL", url.format(empty=tmp_path))
    with pytest.raises(UserError, match=cause) as refused:
        Store()
    assert "secret" not in str(refused.value)


def test_a_missing_extra_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("MLJUDGE_DATABASE_URL", f"postgresql:///site?host={tmp_path}")
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(UserError, match=r"\[postgres\]"):
        Store()
