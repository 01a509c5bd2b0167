"""Each case is a list of arguments, and the value that they should give."""

from collections.abc import Iterator

from judge.grading.feedback.patterns import cancellation, general_pattern, overflow
from judge.grading.grader import Grader, Observed
from judge.models.library import TITLES, Library
from judge.models.result import Trial
from judge.sandbox.job import Plan, Program


class CaseGrader(Grader):
    def rule(self, library: Library) -> str:
        return " ".join(self._rules(library))

    def program(self, code: str) -> Program:
        p = self.problem
        if p.steps:
            plan = Plan(
                p.entry_points, p.inputs, p.steps, p.results, p.arrays, imports=p.step_imports
            )
        else:
            plan = Plan.of_function(p.function, p.parameters, p.arrays)
        return p.program(code, plan._replace(dtypes=p.dtypes, unchanged=p.unchanged))

    def diagnose(self, observed: Observed, failed: Trial | None) -> str | None:
        return (
            overflow(self, observed, failed)
            or general_pattern(self, observed)
            or cancellation(self, observed)
        )

    def _rules(self, library: Library) -> Iterator[str]:
        p = self.problem
        tools = ["plain Python", *[f"{TITLES[library]}'s array maths"] * ("numpy" not in p.banned)]
        yield f"Write it from scratch, with {' and '.join([*tools, *p.allowed])}."
        if library == "torch":
            given = "is given tensors for arrays, and " * bool(p.arrays or p.dtypes)
            yield f"Code that imports torch {given}has {p.precision} as its default dtype."
        if p.unchanged:
            yield f"Leave {', '.join(p.unchanged)} unchanged."
        if p.must_vectorise:
            yield f"Use no Python loop over {' or '.join(p.vectorise)}."
        if p.random:
            yield "The answer is random, so it is judged by its properties: any fair draw passes."
