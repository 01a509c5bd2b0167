"""Moves a site from SQLite to PostgreSQL."""

from sqlalchemy import Connection, Table, delete, func, insert, select

from judge.errors import UserError
from judge.store.database import Database
from judge.store.people_tables import metadata
from judge.store.tables import guest_storage, unvouched_storage

_ROWS_AT_ONCE = 1000


def copy_site(source: Database, target: Database) -> dict[str, int]:
    """Copy every table with its ids, wholly or not at all. Returns the rows of each."""
    # Holding the source as its writer keeps the tables consistent with each other.
    with source.write() as reading, target.write() as writing:
        for sums in (guest_storage, unvouched_storage):  # Even a new database has their rows.
            writing.execute(delete(sums))
        tables = metadata.sorted_tables
        if used := [each.name for each in tables if writing.execute(select(each).limit(1)).first()]:
            raise UserError(
                f"Nothing was copied: the database {target.name} already has rows in "
                f"{', '.join(used)}. Copy into a new, empty one."
            )
        return {table.name: _copy_table(table, reading, writing) for table in tables}


def _copy_table(table: Table, reading: Connection, writing: Connection) -> int:
    count = 0
    rows = reading.execute(select(table).order_by(*table.primary_key)).mappings()
    for batch in rows.partitions(_ROWS_AT_ONCE):
        writing.execute(insert(table), [dict(row) for row in batch])
        count += len(batch)
    if count and (counter := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, counter.name)
        writing.execute(select(func.setval(sequence, func.max(counter))))
    return count
