"""SciPy, which would do most exercises for a learner."""

import warnings

from judge.sandbox.runtime import Runtime


class SciPy(Runtime):
    package = "scipy"
    title = "SciPy"
    modules = ("scipy.optimize",)
    on_request = ("scipy.optimize.linprog",)

    def warm_up(self) -> None:
        from scipy.optimize import linprog

        # The solver sizes its thread pool on first use, and a confined child can start no thread.
        with warnings.catch_warnings(action="ignore"):
            linprog([1, 1], A_ub=[[-1, -2], [-2, -1]], b_ub=[-1, -1], options={"threads": 1})
