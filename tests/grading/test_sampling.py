"""What the sampler makes lies in the domain, and never changes."""

import tomllib

import pytest

from judge.grading.domain.checking import check_input
from judge.grading.domain.run import digest_of
from judge.grading.domain.sampling import ARRAY_STYLES, STYLES, make_input
from judge.models.domain import Domain
from judge.verify.domain import declared_bounds

EVERY_FEATURE = """
[sizes]
n = [2, 9]
d = [1, 4]

[inputs]
X = { shape = ["n", "d"], min = -1000, max = 1000 }
p = { shape = ["n"], min = 0, max = 1 }
logs = { shape = ["2 * d"], min = -500, max = 0 }
z = {}
rate = { above = 0, max = 5 }
k = { type = "integer", min = 1, max = "n - 1" }
y = { shape = ["n"], type = "label" }
signs = { shape = ["n"], values = [-1, 1], or_floats = true }
mode = { values = ["a", "b"] }
docs = { shape = [2, [0, 3]], type = "word" }
rows = { shape = [[0, "n"]], type = "integer", min = 0, max = "n - 1", distinct = true }
named = { shape = [[1, 3], "d"], keyed = true, min = -1, below = 1 }
pairs = { shape = [2], parts = [{ shape = ["d"], min = -9, max = 9 }, { min = -2, max = 2 }] }
"""
MODEL = Domain.model_validate(tomllib.loads(EVERY_FEATURE))
DOMAIN, NAMES = MODEL.model_dump(mode="json"), list(MODEL.inputs)
INPUTS = [make_input(DOMAIN, "", NAMES, style, seed) for style in STYLES for seed in range(25)]


def test_every_input_is_in_the_domain_and_every_bound_is_reached():
    checks = [check_input(DOMAIN, "", NAMES, args) for args in INPUTS]
    assert {objection for objection, _ in checks} == {None}
    assert {bound for _, reached in checks for bound in reached} == set(declared_bounds(MODEL))


def test_a_seed_means_what_it_meant_when_a_pack_stored_it():
    assert digest_of(INPUTS) == "d4da13e6e3fc652b"


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("X", 3, "X should be a list."),
        ("X", [[1], [1, 2]], "X[1] has length 2, but X[0] has length 1."),
        ("logs", [0], "logs has length 1, and should have 2."),
        ("z", float("nan"), "z is nan, and should be a finite number."),
        ("rate", 0, "rate is 0, and should be above 0."),
        ("k", 1.0, "k is 1.0, and should be an integer."),
        ("k", 2, "k is 2, and should be at most 1."),
        ("y", [1, "a"], "y mixes strings with numbers."),
        ("signs", [1, 0], "signs[1] is 0, and should be -1 or 1."),
        ("docs", [[], [1]], "docs[1][0] is 1, and should be a string."),
        ("rows", [1, 1], "rows repeats an item."),
        ("named", [[0]], "named should be a dict."),
        ("pairs", [[[1], 0], [[1], 3]], "pairs[1][1] is 3, and should be at most 2."),
    ],
)
def test_an_input_outside_it_is_told_where(name, value, words):
    inside = [[[1], [2]], [0, 1], [0, -1], 5, 1, 1, [1, 2], [1.0, -1], "a", [[], ["x"]], [1]]
    args = dict(zip(NAMES, [*inside, {"a": [0]}, [[[1], 0]] * 2], strict=True))
    assert check_input(DOMAIN, "", NAMES, list(args.values()))[0] is None
    assert words in check_input(DOMAIN, "", NAMES, list((args | {name: value}).values()))[0]


ARRAYS = """
[sizes]
past = [0, 2]
d = [1, 3]

[inputs]
heads = { type = "integer", min = 1, max = 2 }
cache = { shape = [2, "past", "heads * d"], min = -3, max = 3 }
weights = { shapes = { w = ["d", 2], b = [2] }, min = 0.5, max = 1 }
"""


def test_arrays_lie_in_their_domain_and_keep_their_shape_when_empty():
    domain = Domain(**tomllib.loads(ARRAYS)).model_dump(mode="json") | {"arrays": ["cache"]}
    given = (domain, "", list(domain["inputs"]))
    made = [make_input(*given, style, seed) for style in ARRAY_STYLES for seed in range(12)]
    assert [check_input(*given, args)[0] for args in made] == [None] * len(made)
    heads, cache, weights = make_input(*given, "short", 0, {"past": 0, "heads": 2, "d": 3})
    assert cache == {"empty": [2, 0, 6]}
    for wrong, objection in [
        ([[], []], "give its shape"),
        ({"empty": [2, 0, 5]}, "should have heads * d, with d from 1 to 3"),
        ({"empty": [2, 0, 4]}, "weights['w'] has length 3"),
    ]:
        assert objection in check_input(*given, [heads, wrong, weights])[0]
