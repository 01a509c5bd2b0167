import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import select, update

from judge.store.database import MIGRATIONS, REVISION, StoreUnavailable
from judge.store.people_tables import metadata
from judge.store.store import Store
from judge.store.tables import help_taken


def test_the_migrations_build_exactly_the_tables(store):
    options = {"include_name": lambda name, kind, _: kind != "table" or not is_the_queues(name)}
    with store.database.read() as connection:
        context = MigrationContext.configure(connection, opts=options)
        assert compare_metadata(context, metadata) == []
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == REVISION


def is_the_queues(table):
    return table.startswith(("pgqueuer", "queue_"))


def test_a_current_database_opens_without_alembic(store):
    script = "import sys; from judge.store.store import Store; Store(); "
    script += "print('alembic' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_processes_create_and_write_one_database_together(each_database, tmp_path, monkeypatch):
    script = """
import multiprocessing, sys, alembic.command
from judge.store.store import Store

def race(name):
    together.wait(30)
    with Store() as store:
        for number in range(20):
            store.drafts.save("local", f"{name}:{number}", "code", base_revision=0)

forks = multiprocessing.get_context("fork")
together = forks.Barrier(3)
racers = [forks.Process(target=race, args=[name]) for name in "abc"]
for racer in racers:
    racer.start()
for racer in racers:
    racer.join()
print([racer.exitcode for racer in racers])
"""
    monkeypatch.setenv("MLJUDGE_DATA_DIR", str(tmp_path / "100% new?"))
    if each_database == "postgres":
        with Store() as store, store.database.write() as connection:
            connection.exec_driver_sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[0, 0, 0]\n"
    with Store() as store, store.database.read() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM drafts").scalar() == 60
        if each_database == "sqlite":
            assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


@pytest.mark.parametrize("owners", [((), ()), (["ann"], ["bob", "ann"]), ((), ["ann"])])
def test_what_a_write_reads_stays_true_until_it_ends(store, owners):
    store.help.open_hints("ann", "p", 0)

    def count_one(locked):
        with store.database.write(*locked) as connection:
            hints = connection.scalar(select(help_taken.c.hints))
            connection.execute(update(help_taken).values(hints=hints + 1))

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(count_one, owners * 30))
    assert store.help.get("ann", "p").hints == 60


def test_a_database_from_a_newer_version_is_refused(store):
    with store.database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '0999'")
    with pytest.raises(StoreUnavailable, match=r"newer mljudge.*Upgrade"):
        Store()


def test_a_damaged_file_is_named_and_left_alone(tmp_path):
    path = tmp_path / "work.db"
    path.write_text("not a database " * 100)
    with pytest.raises(StoreUnavailable, match=r"work\.db: file is not a database"):
        Store(path)
    assert path.read_text() == "not a database " * 100


def test_a_failed_write_leaves_nothing_behind(store):
    store.drafts.save("local", "p", "kept", base_revision=0)
    with pytest.raises(ZeroDivisionError), store.database.write() as connection:
        connection.exec_driver_sql("DELETE FROM drafts")
        raise ZeroDivisionError
    assert store.drafts.get("local", "p").code == "kept"
