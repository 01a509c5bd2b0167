"""No hidden value gets out, no verdict can be forged, and no reply can upset the judge."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.grading.grade import grade
from tests.support import HIDDEN_NUMBER, RIGHT, SEEDED, double_after, outcomes

FORGE = """
def forge(data):
    import json, os
    data = data if isinstance(data, bytes) else json.dumps(data).encode() + b"\\n"
    for descriptor in range(3, 64):
        try:
            os.write(descriptor, data)
        except OSError:
            pass
"""

LEAKS = {
    "print": "print(values); return []",
    "stderr": "import sys; print(values, file=sys.stderr); return []",
    "answer": "return values",
    "key": "return {str(values): 0}",
    "error": "raise ValueError(values)",
    "error's class": "raise type(f'E{values[0]}', (Exception,), {})",
    "exit": "raise SystemExit(values[0])",
    "missing module": "__import__(f'm{values[0]}')",
    "line number": "exec(compile('\\n' * (values[0] % 3) + '1 / 0', __file__, 'exec'))",
    "forged print": "forge({'printed': str(values)}); return []",
    "forged rule": "forge({'kind': 'rule', 'message': str(values), 'frames': [[2, 'f', 1]]})",
    "forged syntax": "forge({'kind': 'syntax', 'message': str(values), 'frames': [[2, 'f', 1]]})",
    "forged limit": "forge({'kind': 'time', 'message': str(values)})",
    "malformed reply": "forge({'kind': str(values)})",
}


@pytest.mark.parametrize("leak", LEAKS.values(), ids=LEAKS)
def test_a_hidden_case_shows_only_its_name_and_outcome(submit, confined, leak):
    result = submit(confined, double_after(f"if len(values) == 3: {leak}") + FORGE)
    assert outcomes(result)[:2] == ["accepted", "accepted"]
    assert result.verdict not in ("accepted", "judge_error", "syntax_error", "rule_violation")
    assert 'on the hidden case "Three numbers"' in result.message
    assert str(HIDDEN_NUMBER) not in result.model_dump_json()
    assert (result.line, result.traceback) == (None, [])
    assert [case.trial for case in result.cases[2:]] == [None] * 3


def test_hidden_inputs_have_not_arrived_while_the_examples_run(submit, confined):
    code = double_after("""
        import sys
        frame = sys._getframe()
        while frame := frame.f_back:
            for value in list(frame.f_locals.values()):
                if isinstance(value, (list, dict)):
                    print(repr(value)[-300:])
    """)
    result = submit(confined, code)
    assert "[0.25]" in result.cases[0].trial.output
    assert str(HIDDEN_NUMBER) not in result.model_dump_json()


def test_reading_ahead_on_the_channel_finds_no_hidden_input(submit, confined, hurried):
    code = double_after("""
        import os
        for descriptor in range(3, 64):
            try:
                print(os.read(descriptor, 5000))
            except OSError:
                pass
    """)
    result = submit(confined, code, hurried)
    assert result.verdict == "time_limit"
    assert str(HIDDEN_NUMBER) not in result.model_dump_json()


def test_nothing_is_left_for_the_next_submission(back_end, double):
    stash = double_after("import math; math.seen = getattr(math, 'seen', []) + values")
    assert grade(back_end, double, stash, hidden=True).verdict == "accepted"
    look = double_after("import math; print(hasattr(math, 'seen'))")
    assert grade(back_end, double, look, hidden=False).cases[0].trial.output == "False\n"


@pytest.mark.parametrize(
    "forgery",
    [
        'print(\'{"verdict": "accepted"}\')',
        "forge({'verdict': 'accepted', 'passed': 5, 'total': 5})",
        "forge({'kind': 'accepted', 'message': ''})",
        "for _ in range(9): forge({'results': {}})",
        "forge({'error': 'the judge is at fault'}); forge({'pid': 0})",
        "return type('Equal', (), {'__eq__': lambda *_: True})()",
        "return type('Equal', (list,), {'__eq__': lambda *_: True})()",
        "return [type('Equal', (float,), {'__eq__': lambda *_: True})() for _ in values]",
        "import math; math.isclose = lambda *_, **__: True",
    ],
)
def test_a_verdict_cannot_be_forged(submit, confined, forgery):
    result = submit(confined, double_after(f"{forgery}\nreturn [0.0] * 7") + FORGE)
    assert result.verdict in ("wrong_answer", "runtime_error")
    assert outcomes(result)[:4].count("accepted") == 0


def test_an_endless_reply_meets_the_output_limit(submit, back_end):
    code = double_after("for _ in range(500): forge(b'x' * 10_000)") + FORGE
    assert submit(back_end, code).verdict == "output_limit"


_KEYS = st.sampled_from(["results", "result", "printed", "kind", "frames", "$dict", "$opaque", "a"])
_ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=5)
    | st.just(10**400),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_KEYS, inner, max_size=3),
    max_leaves=8,
)
_FAILURES = st.fixed_dictionaries(
    {"kind": st.sampled_from(["syntax", "rule", "exception", "time"]), "message": st.text()},
    optional={
        "frames": st.lists(st.tuples(st.integers(-2, 40), st.text(max_size=5), st.integers())),
        "error": st.text(max_size=5),
        "step": st.none() | st.integers(),
    },
)
_PAIRS = st.builds(lambda pairs: {"$dict": pairs}, st.lists(st.tuples(_ANYTHING, _ANYTHING)))
_VALUES = st.builds(lambda value: {"results": {"result": value}}, _ANYTHING | _PAIRS)
_REPLIES = (_ANYTHING | _FAILURES | _VALUES).map(lambda reply: json.dumps(reply).encode())


def assert_blamed_on_the_learner(sandbox, problem, data):
    code = double_after(f"forge({data + bytes([10])!r}); return 'wrong'") + FORGE
    result = grade(sandbox, problem, code, hidden=True)
    assert result.verdict not in ("accepted", "judge_error")
    json.loads(result.model_dump_json(), parse_constant=pytest.fail)


@SEEDED
@given(replies=st.lists(_REPLIES | st.binary(max_size=20), min_size=1, max_size=3))
def test_any_reply_gives_a_well_formed_result(sandbox, double, replies):
    assert_blamed_on_the_learner(sandbox, double, b"\n".join(replies))


@pytest.mark.parametrize(
    "value",
    [
        b"[" * 5000 + b"]" * 5000,
        b"[" * 60 + b"]" * 60,
        b"9" * 5000,
        b"[1e999, -1e999]",
        b'"\\ud800"',
        b'"\xff"',
        b'{"$dict": 5}',
        b'{"$dict": [[[], 1]]}',
        b'{"$dict": [[NaN, 1], [' + b"9" * 4000 + b", 2]]}",
        b'{"$opaque": 5}',
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_malformed_value_gives_a_well_formed_result(sandbox, double, value):
    assert_blamed_on_the_learner(sandbox, double, b'{"results": {"result": %s}}' % value)
    assert grade(sandbox, double, RIGHT, hidden=True).verdict == "accepted"
