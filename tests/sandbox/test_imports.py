"""Right solutions are accepted where the kernel lacks Landlock, and no file can be opened."""

from textwrap import dedent

import pytest

from judge.grading.grade import grade
from tests.grading.test_honest_styles import AROUND_A_SOLUTION, NUMPY_PARTS, STYLES
from tests.sandbox.conftest import CONFINED
from tests.support import RIGHT, double_after

pytestmark = pytest.mark.skipif(not CONFINED, reason="needs Linux")

PROGRAMS = {
    **{name: dedent(code) for name, code in STYLES.items()},
    **{name: RIGHT + dedent(code) for name, code in AROUND_A_SOLUTION.items()},
    **{use[:30]: f"import numpy as np\n{double_after(use)}" for use in NUMPY_PARTS},
}
# Too slow to load for every child, and no part of computing an answer.
NOT_PRELOADED = ("doctest", "unittest", "np.testing", "timeit", "numpy.matlib")
USUAL = {name: code for name, code in PROGRAMS.items() if not any(m in code for m in NOT_PRELOADED)}
RARE = {name: code for name, code in PROGRAMS.items() if name not in USUAL}


@pytest.mark.parametrize("code", USUAL.values(), ids=USUAL)
def test_usual_code_needs_no_file_to_be_opened(back_ends, double, code):
    result = grade(back_ends["seccomp"], double, code, hidden=True)
    assert (result.verdict, result.message) == ("accepted", None)


@pytest.mark.parametrize("code", RARE.values(), ids=RARE)
def test_a_module_that_cannot_load_is_put_down_to_the_sandbox(back_ends, double, code):
    result = grade(back_ends["seccomp"], double, code, hidden=True)
    assert result.verdict == "accepted" or "sandbox" in result.message
