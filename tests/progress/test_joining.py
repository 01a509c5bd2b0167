"""Code that builds on an earlier solution: both must still do what they did."""

import pytest

from judge.errors import UserError
from judge.grading.grade import grade
from judge.progress import joining_process
from judge.progress.joining import join
from judge.progress.joining_process import MAX_CHARACTERS, join_in_process

OWN = "def predict(x):\n    return 'own'\n\n\ndef later():\n    return predict(0)\n"


def run(code):
    exec(code, names := {})
    return names


@pytest.mark.parametrize("at_end", [False, True])
@pytest.mark.parametrize(
    ("own", "earlier"),
    [
        (OWN, "def predict(x): return x\ndef earlier(): return 'é', predict(1), predict(2)"),
        (OWN, "predict = 1\ndef earlier(predict=predict): return predict"),
        (OWN, "predict = 1\ndef f(predict): return predict\ndef earlier(): return f(predict=2)"),
        (OWN, "predict = [1]\ndef earlier(): return [predict for predict in predict]"),
        (OWN, "predict = 1\ndef earlier():\n global predict\n predict += 1\n return predict"),
        (OWN, "predict = 1\ndef earlier(): return f'''\n{predict=}'''"),
        (OWN, "predict, predict_2 = 1, 2\ndef earlier(): return predict, predict_2"),
        (OWN, "from math import exp as predict\ndef earlier(): return predict(0)"),
        (
            OWN,
            "def predict(): return 1\nclass A:\n predict = staticmethod(predict)\n"
            " def f(self): return self.predict() + predict()\ndef earlier(): return A().f()",
        ),
        (
            "from math import sqrt\ndef later(): return repr(sqrt(4))",
            "from cmath import sqrt\ndef earlier(): return repr(sqrt(4))",
        ),
        ("def later(): return max(1, 2)", "def max(*_): return 0\ndef earlier(): return max(1, 2)"),
        (
            "seen = []\ndef later(): return seen.append(1) or len(seen)",
            "seen = []\ndef earlier(): return seen.append(1) or len(seen)",
        ),
        (
            "K = 1\ndef f(): return K\ndef later(): return f()",
            "K = 2\ndef f(): return K\ndef earlier(): return f()",
        ),
        (
            "import math\nclass A: pass\ndef later(): return 1",
            "import math; x = 1\nclass A: pass\nclass B(A): y = x\ndef earlier(): return B.y",
        ),
        (
            '"""Mine."""\ndef later(): return __doc__',
            "from __future__ import annotations\ndef earlier(x: Unknown = 1): return x",
        ),
    ],
    ids=range(15),
)
def test_both_solutions_keep_their_meaning(own, earlier, at_end):
    joined = run(join(own, earlier, "earlier", at_end=at_end).code)
    assert joined["later"]() == run(own)["later"]()
    assert joined["earlier"]() == run(earlier)["earlier"]()


def test_a_helper_is_renamed_and_what_both_have_is_kept_once():
    shared = "import math\n\n\nclass Node:\n    pass\n\n\n"
    earlier = "def predict(x):  # Why.\n    return x\n\n\ndef earlier():\n    return predict(1)\n"
    joined = join(shared + OWN, shared + earlier, "earlier")
    assert joined.code == f"{shared}{earlier.replace('predict', 'predict_2')}\n\n{OWN}"
    assert joined.notice == " Its predict is now predict_2."


def test_references_with_clashing_helpers_are_still_accepted(catalog, sandbox):
    for number in ("51", "53"):
        problem = catalog.find(number)
        earlier = [catalog.find(slug) for slug in problem.builds_on]
        code = problem.reference
        for each in earlier:
            code = join(code, each.reference, each.function).code
        for each in [problem, *earlier]:
            assert grade(sandbox, each, code, hidden=True).verdict == "accepted", each.slug


@pytest.mark.parametrize(
    ("own", "message"),
    [
        ("class Earlier: pass", "already defines Earlier"),
        ("x = 1\ndef f(", "Your code must be valid Python first: .* on line 2"),
        ("def sum(): pass", "needs Python's own sum"),
        ("x = " + "1+" * 20_000 + "1", "nested too deeply"),
        ("x = " + "-" * 40_000 + "1", "nested too deeply"),
        ("x;" * MAX_CHARACTERS, "only up to 50,000 characters"),
    ],
    ids=range(6),
)
def test_what_cannot_be_joined_is_refused(own, message):
    with pytest.raises(UserError, match=message):
        join_in_process(own, "class Earlier:\n    total = sum([])\n", "Earlier")


def test_joining_that_takes_too_long_is_ended(monkeypatch):
    monkeypatch.setattr(joining_process, "_SECONDS", 0.001)
    with pytest.raises(UserError, match="could not be joined within"):
        join_in_process("x;" * 20_000, "def earlier(): pass", "earlier")
