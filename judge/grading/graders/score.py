"""A lab has no cases. The code fits a model, whose predictions get a score."""

from pathlib import Path

from judge.grading.grader import Grader, Observed
from judge.grading.labs.children import Programs
from judge.grading.labs.data import split_of
from judge.grading.labs.scaling import scaling_advice
from judge.grading.labs.scoring import score_program
from judge.models.library import TITLES, Library
from judge.models.result import Result, Trial, Verdict
from judge.sandbox.base import Sandbox
from judge.sandbox.job import Plan, Program

_HARNESS, _SEEDING = (
    (Path(__file__).parent.parent / "labs" / name).read_text(encoding="utf-8")
    for name in ("harness.py", "seeding.py")
)
_IS_THE_STARTER = "This is the starter, which is the baseline. Improve on it."
_INSTEAD = "To try things on your own machine, get the training rows with `mljudge data`."


class ScoreGrader(Grader):
    lane = "long"
    refusal_of_custom_input = f"A lab takes no input of your own. {_INSTEAD}"
    refusal_of_explain = f"A lab has no one right answer to trace your code against. {_INSTEAD}"

    def rule(self, library: Library) -> str:
        libraries = " or ".join(TITLES[each] for each in self.problem.libraries)
        tools = " and ".join(["plain Python", *self.problem.allowed, libraries])
        given = " Code that imports torch is given tensors for arrays, with float32 for float64."
        return f"Write it from scratch, with {tools}.{given * (library == 'torch')}"

    def program(self, code: str) -> Program:
        return self.programs(code).learner

    def programs(self, code: str, seed: int = 0, *, trusted: bool = False) -> Programs:
        """`trusted` code shares its trainer's child, which is far quicker."""
        problem = self.problem
        if not problem.as_lab.has_trainer:
            return Programs(problem.program(code, _plan("_serve", problem.function, seed)), None)
        if trusted:
            plan = _plan("_train_here", problem.function, seed, trainer=problem.step_imports)
            return Programs(problem.program(code, plan), None)
        return Programs(
            problem.program(code, _plan("_obey", problem.function, seed)),
            Program(problem.step_imports, _plan("_train", "Trainer", seed)),
        )

    def judge_whole(self, sandbox: Sandbox, code: str, *, hidden: bool) -> Result:
        problem, programs = self.problem, self.programs(code)
        split = split_of(sandbox, problem)
        result = score_program(sandbox, problem, programs, split, hidden=hidden)
        if result.verdict is not Verdict.WRONG_ANSWER or not (card := result.scorecard):
            return result
        if self._is_a_starter(code):
            return result.model_copy(update={"diagnosis": _IS_THE_STARTER})
        if not (advice := scaling_advice(sandbox, problem, programs, split, card.validation)):
            return result
        if card.validation is None and result.diagnosis:  # It says why there is no score.
            advice = f"{result.diagnosis} {advice}"
        return result.model_copy(update={"diagnosis": advice})

    def diagnose(self, observed: Observed, failed: Trial | None) -> None:
        """There are no cases to look at. `judge_whole` has diagnoses of its own."""

    def _is_a_starter(self, code: str) -> bool:
        starters = (self.problem.starter, *self.problem.starters.values())
        # `mljudge start` puts a header in front.
        return any(code.strip().endswith(each.strip()) for each in starters)


def _plan(harness_function: str, class_name: str, seed: int, trainer: str = "") -> Plan:
    classes = f"Trainer, {class_name}" if trainer else class_name
    seeding = f"{_SEEDING}\nseed_everything({seed})"
    return Plan(
        [class_name],
        inputs=[],
        steps=[f"_result = {harness_function}(_script, {classes}, *_arguments)"],
        results=["_result"],
        setup=f"exec({seeding!r}, {{}})",  # Its names are none of the solution's.
        imports=f"{_HARNESS}\n{trainer}",
    )
