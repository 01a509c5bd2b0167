from tests.cli.conftest import working_folder  # noqa: F401
