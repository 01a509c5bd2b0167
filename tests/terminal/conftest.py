from tests.cli.conftest import desk_folder  # noqa: F401
