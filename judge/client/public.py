"""Takes from a problem what a learner may see. Commands, routes and pages show nothing else."""

from judge.grading.graders import grader_of
from judge.grading.trial import make_trial
from judge.models.problem import Case, Problem
from judge.models.public import Example, PublicProblem
from judge.sandbox.job import Attempt


def public_problem(
    problem: Problem,
    *,
    shares_reference: bool = True,
    offers_explain: bool = True,
    hint_count: int | None = None,
    caps_attempts: bool = False,
    rejudged_note: str | None = None,
    best_score: float | None = None,
) -> PublicProblem:
    """The defaults are those of a learner's own machine."""

    def example(case: Case) -> Example:
        trial = make_trial(problem, "", case, Attempt({"result": case.answer}))
        return Example.of(trial, name=case.name)

    grader = grader_of(problem)
    return PublicProblem.of(
        problem,
        examples=[example(case) for case in problem.examples],
        rule=grader.rule(problem.libraries[0]),
        rules={library: grader.rule(library) for library in problem.libraries[1:]},
        plans={
            library: grader_of(problem.in_library(library)).program("").plan._asdict()
            for library in problem.libraries
        },
        hidden_count=len(problem.hidden),
        generated_count=problem.generated.judged_count if problem.generated else 0,
        hint_count=len(problem.hints) if hint_count is None else hint_count,
        takes_custom_input=not grader.refusal_of_custom_input,
        refusal_of_custom_input=grader.refusal_of_custom_input,
        has_picture=problem.picture is not None,
        shares_reference=shares_reference,
        offers_explain=offers_explain and not grader.refusal_of_explain,
        refusal_of_explain=grader.refusal_of_explain,
        best_score=best_score,
        offers_measure=bool(problem.domain and problem.domain.sizes) and not problem.random,
        offers_hunts=shares_reference and bool(problem.mistakes),
        in_interview=False,
        caps_attempts=caps_attempts,
        rejudged_note=rejudged_note,
    )
