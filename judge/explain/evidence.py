"""How the code does on the public inputs."""

from dataclasses import dataclass
from functools import cached_property

from judge.explain.budget import Budget
from judge.explain.marks import Mark, mark_of
from judge.grading.execute import Execution
from judge.grading.generated import generated_for
from judge.grading.grade import try_examples
from judge.grading.grader import Grader, Observed
from judge.models.problem import Call, Problem

# Once a failure is known, more inputs may take only so long.
_SECONDS_FOR_THE_POOL = 0.5
_SECONDS_FOR_LARGER_INPUTS = 0.15


@dataclass(frozen=True)
class Evidence:
    """Each list may end early, for lack of time or because a limit ended the child."""

    grader: Grader
    code: str
    examples: Observed
    pool: Observed
    judged: Observed

    @property
    def problem(self) -> Problem:
        return self.grader.problem

    @property
    def observed(self) -> Observed:
        return self.examples + self.pool + self.judged

    @cached_property
    def failures(self) -> Observed:
        """Smallest first."""
        failures = (pair for pair in self.observed if not self.grader.is_right(*pair))
        return sorted(failures, key=lambda pair: pair[0].size)

    @cached_property
    def pool_marks(self) -> list[Mark]:
        return [mark_of(self.grader, *pair) for pair in self.pool]


def gather(budget: Budget, execution: Execution, code: str) -> Evidence:
    grader, problem = execution.grader, execution.grader.problem
    generated = generated_for(budget, problem)
    attempts = try_examples(execution, problem.examples)
    examples: Observed = list(zip(problem.examples, attempts, strict=False))
    has_failed = not all(grader.is_right(*pair) for pair in examples)

    def tried(calls: list[Call], seconds: float) -> Observed:
        nonlocal has_failed
        observed, enough = [], budget.seconds_left - seconds
        for pair in zip(calls, execution.attempts(calls), strict=False):
            observed.append(pair)
            has_failed = has_failed or not grader.is_right(*pair)
            if has_failed and budget.seconds_left < enough:
                break
        return observed

    pool = tried(generated.pool, _SECONDS_FOR_THE_POOL)
    is_whole = len(pool) == len(generated.pool)
    judged = tried(generated.judged, _SECONDS_FOR_LARGER_INPUTS) if is_whole else []
    return Evidence(grader, code, examples, pool, judged)
