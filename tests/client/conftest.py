from tests.cli.conftest import desk_folder, mljudge, relay, site  # noqa: F401
