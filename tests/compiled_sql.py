"""A site compiles each SQL statement once. So do the tests, though each has a new engine."""

from sqlalchemy import Engine, event


class _ByKindOfDatabase(dict):
    """SQLAlchemy's keys begin with the dialect, of which each engine has its own."""

    def get(self, key):
        return super().get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


def share_compiled_sql():
    cache = _ByKindOfDatabase()

    @event.listens_for(Engine, "engine_connect")
    def use_the_cache(connection):
        connection.execution_options(compiled_cache=cache)
