"""A trial's values as Python objects again, to call the learner's code with on their machine."""

import ast
from collections import namedtuple
from typing import Any

from judge.errors import UserError
from judge.grading.library import library_of
from judge.models.public import PublicProblem
from judge.models.result import Trial
from judge.sandbox.inside.arrays import as_arrays
from judge.sandbox.job import Plan
from judge.sandbox.runtime import Runtime
from judge.sandbox.runtimes import RUNTIMES


def value_of(text: str) -> Any:
    """From a trial's `_text`, since its JSON has lost NaN, the infinities and integer keys."""
    return ast.literal_eval(_NotFinite().visit(ast.parse(text, mode="eval")))


def plan_for(problem: PublicProblem, code: str) -> tuple[Plan, Runtime]:
    """How the judge calls that code."""
    library = library_of(code, problem)
    if library not in problem.plans:
        library = problem.libraries[0]
    if not (runtime := RUNTIMES[library]).is_installed:
        raise UserError(f"This code needs {runtime.title}, which is not installed here.")
    return Plan(**problem.plans[library]), runtime


def arguments_of(problem: PublicProblem, code: str, trial: Trial) -> tuple[Any, ...]:
    """A named tuple of what the judge passes to that code."""
    plan, runtime = plan_for(problem, code)
    dtypes = {**dict.fromkeys(plan.arrays), **plan.dtypes}
    values = {name: value_of(text) for name, text in trial.args_text.items()}
    for name in values.keys() & dtypes:
        values[name] = as_arrays(values[name], dtypes[name], runtime.to_argument)
    Input = namedtuple("Input", values, rename=True)  # type: ignore[misc]
    return Input(*values.values())


class _NotFinite(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(float(node.id)) if node.id in ("nan", "inf") else node
