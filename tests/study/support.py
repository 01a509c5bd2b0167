"""A pack from which a mock interview can draw in one way only, and a plan of it."""

import shutil
from datetime import UTC, datetime

from sqlalchemy import update

from judge.paths import bundled_problems
from judge.progress.references import References
from judge.store.tables import submissions
from judge.study.learner import Learner
from judge.study.study import Study
from tests.hunts.doubling import add_mistakes
from tests.store.samples import ACCEPTED, WRONG, add_judged
from tests.web.solutions import LEARN

PLAN = """\
title = "Warm-up"
audience = "For <everyone>."

[[day]]
title = "Lists"
solve = ["double", "linear-predictions"]

[[day]]
title = "Sums"
note = "Mind the scale."
solve = ["column-sums"]
hunt = ["double"]

[[day]]
title = "Rehearsal"
vectorise = ["linear-predictions"]
interview = true
"""

_DEFINITION = "def predict_linear(X, w, b):\n    return "
NO_BIAS = _DEFINITION + "[sum(a * c for a, c in zip(w, x)) for x in X]"
LOOPING = _DEFINITION + "[sum(a * c for a, c in zip(w, x)) + b for x in X]"
LOOP_FREE = "import numpy as np\n" + _DEFINITION + "np.reshape(X, (len(X), len(w))) @ w + b"
DIAGNOSIS = "Add the bias b"


def add_study(pack):
    """Only linear-predictions has a follow-up, and only double has hunts besides."""
    name = "003-linear-predictions"
    shutil.copytree(bundled_problems() / name, pack / name)
    (pack / "001-double" / "learn.md").write_text(LEARN)
    (pack / "warm-up.plan.toml").write_text(PLAN)
    return add_mistakes(pack)


def january(day, hour=12):
    return datetime(2025, 1, day, hour, tzinfo=UTC)


def study_at(store, catalog, now, zone=UTC, sandbox=None, can_judge=lambda library: True):
    references = References(store, catalog, hosted=False)
    return Study(Learner(store, catalog, references, "ann", now, zone), lambda: sandbox, can_judge)


def solve(store, problem, at, failures=0, owner="ann"):
    for second, result in enumerate([WRONG] * failures + [ACCEPTED]):
        made = add_judged(store, owner, problem, "earlier code", result)
        dated = update(submissions).filter_by(id=made.id)
        store.database.change(dated.values(created_at=at.replace(second=second)))
