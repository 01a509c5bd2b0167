"""Code as people hand it in is told plainly what is the matter, and mended where it can be."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.grading.feedback.paste import mend_paste
from judge.verify.scaffold import scaffold
from tests.grading.test_generated import load
from tests.support import RIGHT, SEEDED, double_after

INDENTED = "".join(f"    {line}" for line in RIGHT.splitlines(keepends=True))
PASTES = [
    (RIGHT.replace("    ", "\u00a0" * 4), "no-break spaces"),
    (RIGHT.replace("2 *", "2\u200b *"), "invisible characters"),
    (double_after("“““Twice each.”””\nmode = \u2018fast\u2019"), "curly quotes"),
    (RIGHT.replace("2 * value", "value \u2212 \u2212value"), "typographic minus"),
    (f"%matplotlib inline\n!pip install numpy\n{RIGHT}", "notebook's command"),
    (f"%%time\n{RIGHT}", "notebook's command"),
    (f"```python\n{RIGHT}```\n", "Markdown fence"),
    (f"Here's my code:\n\n```py\n{RIGHT}```\nIt's short.", "Markdown fence"),
    (f"# mljudge: double\n\n{INDENTED}", "an indent on every line"),
    (f"```\n{INDENTED}```".replace("    ", "\u00a0" * 4), "; and an indent on every line"),
]


@pytest.mark.parametrize(("code", "words"), PASTES)
def test_a_paste_gets_a_plain_message_and_code_that_passes(submit, code, words):
    result = submit(code)
    assert (result.verdict, words in result.message) == ("syntax_error", True)
    assert submit(result.mended_code).verdict == "accepted"


@pytest.mark.parametrize(
    "harmless",
    [
        "note = '“a” \u2212\u00a0b'  # it\u2019s",
        '"""\n```python\n%time f()\n```\n"""',
        "rest = (7\n%len('ab'))",
    ],
)
def test_another_syntax_error_is_not_put_down_to_pasting(submit, harmless):
    result = submit(f"{harmless}\n{RIGHT.replace('):', ')')}")
    assert (result.message, result.mended_code) == ("SyntaxError: expected ':'", None)


@SEEDED
@given(st.text("ab \n\"'#\\“\u00a0\u2212%(`"))
def test_mending_loses_no_letter(code):
    mended = mend_paste(code)
    assert not mended or "```" in code or mended.code.count("a") == code.count("a")


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        (double_after("breakpoint()"), 2, "no debugger"),
        (double_after("import pdb; pdb.set_trace()\npass"), 3, "no debugger"),
        (f"{RIGHT}assert double([1]) == [3]", 3, "Your own check on line 3 failed"),
        (f"import unittest\n{RIGHT}unittest.main()", 4, "unittest.main() ends the program"),
        (f"{RIGHT}print(double(3))", 2, "Line 3 runs as your code loads"),
        (double_after("0.5 ^ 2"), 2, "^ is not a power"),
        (double_after("import numpy; numpy.ones(2)^2"), 2, "^ is not a power"),
        (double_after("import numpy\nif numpy.ones(2) == 0: pass"), 3, "np.where(a == 0"),
    ],
)
def test_nobody_is_left_with_a_bare_error(submit, code, line, words):
    result = submit(code)
    assert (result.verdict, result.line) == ("runtime_error", line)
    assert words in result.message


def test_a_caret_that_gives_a_wrong_integer_is_named(submit, make_problem):
    result = submit("# x^2\ndef f(x):\n    return x^2", make_problem([(3, 9)]))
    assert result.diagnosis.startswith("On line 3, ^ is not a power")


@pytest.mark.parametrize("dtype", ["np.float32", "'float32'", "np.single"])
def test_code_that_is_right_but_for_float32_is_told_exactly_that(submit, tmp_path, dtype):
    problem = load(scaffold(tmp_path / "pack", "misses"))
    code = f"""import numpy as np
def mean_absolute_error(a, p):
    return np.abs(np.array(a, {dtype}) - np.array(p, {dtype})).mean()"""
    assert submit(code, problem).diagnosis.startswith("Your code is right but for")
    assert "on line 3" in submit(code, problem).diagnosis
    assert "right but for" not in str(submit(code.replace("mean()", "sum()"), problem).diagnosis)
