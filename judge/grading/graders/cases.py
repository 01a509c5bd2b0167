"""Each case is a list of arguments, and the value that they should give."""

from judge.grading.feedback.patterns import general_pattern, overflow
from judge.grading.grader import Grader, Observed
from judge.models.result import Trial
from judge.sandbox.job import Plan, Program


class CaseGrader(Grader):
    @property
    def rule(self) -> str:
        tools = ["plain Python", *["NumPy's array maths"] * ("numpy" not in self.problem.banned)]
        return f"Write it from scratch, with {' and '.join([*tools, *self.problem.allowed])}."

    def program(self, code: str) -> Program:
        p = self.problem
        if p.steps:
            plan = Plan(
                p.entry_points, p.inputs, p.steps, p.results, p.arrays, imports=p.step_imports
            )
        else:
            plan = Plan.of_function(p.function, p.parameters, p.arrays)
        return Program(code, plan, p.banned, p.allowed)

    def diagnose(self, observed: Observed, failed: Trial | None) -> str | None:
        return overflow(self, observed, failed) or general_pattern(self, observed)
