"""The `mljudge` command."""
