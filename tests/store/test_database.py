import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from judge.store.database import MIGRATIONS, REVISION, StoreUnavailable
from judge.store.store import Store
from judge.store.tables import metadata


def test_the_migrations_build_exactly_the_tables(store):
    with store.database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    assert ScriptDirectory(str(MIGRATIONS)).get_current_head() == REVISION


def test_a_current_database_opens_without_alembic(store):
    script = "import sys; from judge.store.store import Store; Store(sys.argv[1]); "
    script += "print('alembic' in sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", script, store.database.path], text=True)
    assert output == "False\n"


def test_processes_create_and_write_one_database_together(tmp_path):
    script = """
import sys, alembic.command
from judge.store.store import Store
print(flush=True)
sys.stdin.read()
with Store(sys.argv[1]) as store:
    for number in range(20):
        store.drafts.save("local", f"{sys.argv[2]}:{number}", "code", base_revision=0)
"""
    path = tmp_path / "100% new?.db"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    racers = [subprocess.Popen([sys.executable, "-c", script, path, n], **pipes) for n in "abc"]
    for racer in racers:
        with racer.stdout:
            racer.stdout.readline()
    for racer in racers:
        racer.stdin.close()
    assert [racer.wait() for racer in racers] == [0, 0, 0]
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("SELECT count(*) FROM drafts").fetchone() == (60,)
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_a_database_from_a_newer_version_is_refused(store):
    with store.database.write() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '0999'")
    with pytest.raises(StoreUnavailable, match=r"newer mljudge.*Upgrade"):
        Store(store.database.path)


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
