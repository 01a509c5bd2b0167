import sys

import pytest

from judge.cli.deferred import defer_import


@pytest.mark.parametrize("use", [lambda slow, double: double(2), lambda slow, double: slow.FOUR])
def test_a_deferred_package_runs_once_at_its_first_use(use, tmp_path, monkeypatch, capsys):
    (package := tmp_path / "slow").mkdir()
    (package / "__init__.py").write_text("print('ran')\nFOUR = 4\ndef double(x): return 2 * x\n")
    monkeypatch.syspath_prepend(tmp_path)
    defer_import("slow", "double")
    try:
        import slow
        from slow import double

        assert capsys.readouterr().out == ""
        assert use(slow, double) == double(2) == slow.FOUR == 4
        assert capsys.readouterr().out == "ran\n"
        assert not hasattr(slow, "absent")
    finally:
        del sys.modules["slow"]


def test_a_deferred_module_is_reached_through_its_package(tmp_path, monkeypatch):
    (package := tmp_path / "outer").mkdir()
    (package / "__init__.py").touch()
    (package / "inner.py").write_text("FOUR = 4\ndef double(x): return 2 * x\n")
    monkeypatch.syspath_prepend(tmp_path)
    defer_import("outer.inner", "double")
    try:
        import outer.inner

        assert outer.inner.FOUR == 4
    finally:
        del sys.modules["outer"], sys.modules["outer.inner"]
