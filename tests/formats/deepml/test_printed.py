import json
import math
import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.grading.compare import agree
from judge.grading.graders.printed import read_printed
from judge.models.problem import Tolerance
from judge.sandbox.inside.wire import decode, encode
from tests.support import SEEDED


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("[[1. 2.]\n [3. 4.]]\n", [[1, 2], [3, 4]]),
        ("[ 1.e-05 -2.e+03  .5 -0.]", [1e-5, -2000, 0.5, 0]),
        ("(array([1, 2], dtype=int32), np.float64(0.5))", [[1, 2], 0.5]),
        ("np.array([[1,\n   2]])", [[1, 2]]),
        ("array([], shape=(0, 3), dtype=float64)", []),
        ("array(['a', 'b'], dtype='<U1')", ["a", "b"]),
        ("[np.True_, False, None, np.str_('x')]", [True, False, None, "x"]),
        ("[ inf -inf]", [math.inf, -math.inf]),
        ("{'a': {1: [2]}, np.int64(3): 'b: c'}", {"a": {1: [2]}, 3: "b: c"}),
        ("{(0, 1): 2}", {"[0, 1]": 2}),
        ("defaultdict(<class 'int'>, {'a': 1})", {"a": 1}),
        ("Counter({'a': 1})", {"a": 1}),
        ("{}", {}),
        ("{3, 1, 2}", [1, 2, 3]),
        ("(5,)", [5]),
        ("[1 2] [3]", [[1, 2], [3]]),
        ("1.50\n2\n", [1.5, 2]),
        ("mean=0.50,  kind: float32", ["mean=", 0.5, "kind: float32"]),
        ("it's   an inference, Nonesuch", ["it's an inference", "Nonesuch"]),
        ("""["it's", 'a\\'b', '', '[1']""", ["it's", "a'b", "", "[1"]),
        ("[1, 2", "[1, 2"),
        ("[1,  2)", "[1, 2)"),
        ("\n", ""),
    ],
)
def test_text_is_read_as_the_value_that_it_shows(text, value):
    assert read_printed(text) == value


@pytest.mark.parametrize(
    "other",
    [
        "[[0.2573, 1], [2, 3]]",
        "[[-0.2572, 1], [2, 3]]",
        "[[0.2572, 1], [2]]",
        "[[0.2572, 1], [3, 2]]",
        "[0.2572, 1, 2, 3]",
        "[[[0.2572, 1], [2, 3]]]",
        "[[0.2572, '1'], [2, 3]]",
        "[[nan, 1], [2, 3]]",
        "[[0.2572, 1], [2, 3]] 4",
        "array([[0.2572, 1], [2, 3]], 4)",
        "[[0.2572, 1], [2, 3]",
    ],
)
def test_another_value_stays_another_value(other):
    assert not agree(read_printed("[[0.2572 1.]\n [2. 3.]]"), read_printed(other), Tolerance())


_SCALARS = st.none() | st.booleans() | st.integers(-(10**15), 10**15) | st.floats(allow_nan=False)
_WORDS = st.text("ab ,:'[}(1", max_size=5)


@SEEDED
@given(
    st.recursive(
        _SCALARS | _WORDS,
        lambda inner: st.lists(inner) | st.dictionaries(_WORDS | st.integers(0, 9), inner),
    )
)
def test_what_python_writes_is_read_back(value):
    assert read_printed(repr(value)) == value


@pytest.mark.parametrize("legacy", [False, "1.25", "1.13"])
def test_what_any_numpy_writes_is_read_back(legacy):
    generator = np.random.default_rng(0)
    for shape in [(), (1,), (30,), (3, 1), (2, 3, 4)]:
        for scale in (1e-7, 1, 1e9):
            array = generator.normal(size=shape) * scale
            with np.printoptions(legacy=legacy):
                texts = [str(array), repr(array)]
            for text in texts:
                assert agree(array.tolist(), read_printed(text), Tolerance(absolute=5e-9)), text


def test_any_text_gives_plain_data():
    pieces = [
        *"[](){}:,'\"\\\n .-+e19é٣\0",
        "array(",
        "np.",
        "nan",
        "True",
        "defaultdict(",
        "1e999",
    ]
    draw = random.Random(0)
    for _ in range(5000):
        text = "".join(draw.choices(pieces, k=draw.randrange(12)))
        for framed in (text, f"{{{text}}}", f"array({text})"):
            value = read_printed(framed)
            assert repr(decode(json.loads(json.dumps(encode(value, strict=True))))) == repr(value)


@pytest.mark.parametrize(
    "piece", ["[", "9", "'\\", "\\'", "a ", "a'", "1.", "1e", "np.", "defaultdict(", "{1:", " "]
)
def test_a_flood_is_read(piece):
    """A reader that took quadratic time would not finish."""
    assert read_printed(piece * (300_000 // len(piece))) is not None


def test_keys_within_keys_stay_small():
    text = "{" * 30 + """'a"b'""" + ": 1}" * 30
    assert len(repr(read_printed(text))) < 3 * len(text)
