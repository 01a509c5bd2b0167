"""Throwaway databases on the PostgreSQL server that MLJUDGE_TEST_POSTGRES names."""

import os
import secrets
from contextlib import contextmanager

import psycopg
import pytest

from bench.load.postgres import with_database
from judge.store.postgres import PostgresDatabase

SERVER = os.environ.get("MLJUDGE_TEST_POSTGRES")


@contextmanager
def template():
    """The name of a database that has the tables, to be copied for each test."""
    if not SERVER:
        pytest.skip("MLJUDGE_TEST_POSTGRES is not set. Install PostgreSQL, and use `make test`.")
    with _database("template0") as name:
        PostgresDatabase(with_database(SERVER, name)).close()
        yield name


@contextmanager
def copy_of(template_name):
    with _database(template_name) as name:
        yield with_database(SERVER, name)


@contextmanager
def _database(template_name):
    name = f"mljudge_test_{secrets.token_hex(6)}"
    with psycopg.connect(SERVER, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name} TEMPLATE {template_name}")
        try:
            yield name
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")
