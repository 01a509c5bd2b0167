"""Throwaway databases on the PostgreSQL server that MLJUDGE_TEST_POSTGRES names."""

import asyncio
import os
import secrets
import threading
import time
from contextlib import closing, contextmanager

import psycopg
import pytest

from judge.queue.postgres import versions_in
from judge.queue.worker import Worker
from judge.store.jobs import Jobs
from judge.store.postgres import PostgresDatabase
from tests.hosting.postgres import with_database

SERVER = os.environ.get("MLJUDGE_TEST_POSTGRES")
ON_EACH_DATABASE = pytest.mark.usefixtures("each_database")
ON_SQLITE_ALONE = pytest.mark.parametrize("each_database", ["sqlite"])
"""For a test that takes `store` or `campus`, where no SQL is at stake."""


@contextmanager
def template():
    """The name of a database that has the tables, to be copied for each test."""
    if not SERVER:
        pytest.skip("MLJUDGE_TEST_POSTGRES is not set. Install PostgreSQL, and use `make test`.")
    with _database("template0") as name:
        with closing(PostgresDatabase(with_database(SERVER, name))) as database:
            Jobs(database)
        yield name


@contextmanager
def copy_of(template_name):
    with _database(template_name) as name:
        yield with_database(SERVER, name)


@contextmanager
def running_worker(store, catalog, sandbox, **options):
    """A real worker, in a thread."""
    worker = Worker(store, catalog, sandbox, **options)
    with closing(asyncio.new_event_loop()) as loop:
        thread = threading.Thread(target=loop.run_until_complete, args=(worker.run(),))
        thread.start()
        try:
            eventually(lambda: versions_in(catalog) <= worker.jobs.versions_judged())
            yield worker
        finally:
            loop.call_soon_threadsafe(worker.stop)
            thread.join()


def eventually(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextmanager
def _database(template_name):
    name = f"mljudge_test_{secrets.token_hex(6)}"
    with psycopg.connect(SERVER, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name} TEMPLATE {template_name}")
        try:
            yield name
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")
