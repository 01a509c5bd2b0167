from tests.cli.conftest import mljudge, relay, site, working_folder  # noqa: F401
