"""Source works as editors save it."""

import pytest

from judge.errors import UserError
from judge.source import check_source, read_source

# Line 4 fails on the second example only, and only if the accent was read rightly.
SOURCE = """# Größe
def double(values):
    if len(values) == 1:
        raise ValueError("é")
    return [2 * value for value in values]
"""
LATIN_1 = SOURCE.replace("# Größe", "# -*- coding: latin-1 -*-")
LIMIT = 256 * 1024

SAVED = {
    "plain": SOURCE.encode(),
    "BOM": SOURCE.encode("utf-8-sig"),
    "CRLF": SOURCE.replace("\n", "\r\n").encode(),
    "BOM and CRLF": SOURCE.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": SOURCE.replace("\n", "\r").encode(),
    "tabs": SOURCE.replace("    ", "\t").encode(),
    "no final newline": SOURCE.rstrip().encode(),
    "line separators in a comment": SOURCE.replace("Größe", "a\u2028b\x0cc\x85d").encode(),
    "a UTF-8 coding line": SOURCE.replace("Größe", "coding: utf-8").encode("utf-8-sig"),
}


def assert_same_as_clean(result):
    assert [case.outcome for case in result.cases[:2]] == ["accepted", "runtime_error"]
    assert (result.message, result.line) == ("ValueError: é", 4)
    assert result.cases[1].trial.traceback[0].text == 'raise ValueError("é")'


@pytest.mark.parametrize(
    "data", [*SAVED.values(), LATIN_1.encode("latin-1")], ids=[*SAVED, "latin"]
)
def test_a_saved_file_gives_the_same_result_as_a_clean_one(submit, tmp_path, data):
    (tmp_path / "mine.py").write_bytes(data)
    assert_same_as_clean(submit(read_source(tmp_path / "mine.py")))


@pytest.mark.parametrize("data", [*SAVED.values(), LATIN_1.encode()], ids=[*SAVED, "latin"])
def test_pasted_text_does_too(submit, data):
    assert_same_as_clean(submit(data.decode()))


@pytest.mark.parametrize(
    "data",
    [SOURCE.encode("utf-16"), SOURCE.encode("latin-1"), b"# coding: nonesuch\n", b"\n\n\xff"],
    ids=["UTF-16", "undeclared", "unknown", "late"],
)
def test_a_file_that_python_cannot_decode_is_refused_with_the_fix(tmp_path, data):
    (tmp_path / "mine.py").write_bytes(data)
    with pytest.raises(UserError, match=r"mine\.py.*Save it as UTF-8"):
        read_source(tmp_path / "mine.py")


@pytest.mark.parametrize("name", ["missing.py", "."])
def test_what_is_not_a_file_is_refused_by_name(tmp_path, name):
    with pytest.raises(UserError, match=f"Can't read .*{tmp_path.name}"):
        read_source(tmp_path / name)


def test_source_at_the_limit_is_judged_and_one_byte_more_is_refused(submit, tmp_path):
    path = tmp_path / "mine.py"
    path.write_bytes(SOURCE.encode().ljust(LIMIT, b"#"))
    check_source(code := read_source(path))
    assert_same_as_clean(submit(code))
    path.write_bytes(SOURCE.encode().ljust(LIMIT + 1, b"#"))
    with pytest.raises(UserError, match="256 kB"):
        read_source(path)
    with pytest.raises(UserError, match="256 kB"):
        check_source(f"{code}#")


def test_half_of_a_character_is_refused_with_its_line():
    with pytest.raises(UserError, match="Line 2"):
        check_source("x = 1\n# \ud83d")
