"""Proves a lab's bars fair: no seed saves the baseline, and none sinks the reference."""

from judge.formats.lab import LAB_FILE
from judge.formats.lab.compile import TORCH_STARTER
from judge.grading.graders.score import ScoreGrader
from judge.grading.labs.data import all_rows
from judge.grading.labs.scoring import score_program
from judge.grading.labs.split import DataError, Split, split_rows
from judge.models.result import Result
from judge.verify import pages
from judge.verify.report import VerifyReport
from judge.verify.solutions import check_solutions
from judge.verify.subject import Subject

SEEDS = 20
"""Each deals the rows anew, and gives the code other random numbers. 0 is the judge's own."""

# As shares of the way from the baseline bar to the strong one.
_MARGIN = 0.02
_NEAR = 0.1
# So that a slow or a busy machine still has time.
_SHARE_OF_TIME = 0.25


def check_lab(subject: Subject, report: VerifyReport) -> None:
    problem = subject.problem
    pages.check_maths(report)
    if report.bundled:
        pages.check_teaching(problem, report)
        pages.check_a_solution_in_each_library(problem, report)
    try:
        rows = all_rows(subject.sandbox, problem)
        if rows != all_rows(subject.sandbox, problem):
            raise DataError("Its rows differ from run to run. Draw only with `chance`.")
        splits = [split_rows(problem.as_lab, rows, seed) for seed in range(SEEDS)]
    except DataError as error:
        report.find(LAB_FILE, f"The data is at fault. {error.cause}")
        return
    _check_reference(subject, splits, report)
    _check_starter(subject, "starter.py", problem.starter, splits, report)
    if (report.folder / TORCH_STARTER).exists() and "torch" in problem.starters:
        _check_starter(subject, TORCH_STARTER, problem.starters["torch"], splits[:1], report)
    check_solutions(subject, report)


def _check_reference(subject: Subject, splits: list[Split], report: VerifyReport) -> None:
    problem, lab = subject.problem, subject.problem.as_lab
    hurried = problem.model_copy(update={"time_limit": problem.time_limit * _SHARE_OF_TIME})
    quick = Subject(subject.sandbox, hurried, proof=None)
    if not (scores := _scores(quick, "solution.py", problem.reference, splits, report)):
        return
    worst = min(scores, key=lambda score: lab.lead(score, 0))
    if lab.lead(worst, lab.bar("pass")) < _MARGIN * lab.span:
        report.find(
            LAB_FILE,
            f"With seed {scores.index(worst)}, the reference scores {worst:g}, which does not "
            "clear the pass bar by a margin. Ease the bar, or hold out more rows.",
        )
    if lab.lead(scores[0], lab.bar("strong")) < 0:
        report.find(
            LAB_FILE, f"The reference scores {scores[0]:g}, short of the strong bar. Ease it."
        )


def _check_starter(
    subject: Subject, file: str, code: str, splits: list[Split], report: VerifyReport
) -> None:
    lab = subject.problem.as_lab
    if not (scores := _scores(subject, file, code, splits, report)):
        return
    best = max(scores, key=lambda score: lab.lead(score, 0))
    if lab.lead(lab.bar("pass"), best) < _MARGIN * lab.span:
        report.find(
            LAB_FILE,
            f"With seed {scores.index(best)}, {file} scores {best:g}, which does not miss the pass "
            "bar by a margin. Make the bar harder.",
        )
    if not 0 <= lab.lead(scores[0], lab.bar("baseline")) <= _NEAR * lab.span:
        message = (
            f"{file} scores {scores[0]:g}. Set the baseline bar to that, or to a little worse."
        )
        report.find(LAB_FILE, message)


def _scores(
    subject: Subject, file: str, code: str, splits: list[Split], report: VerifyReport
) -> list[float]:
    """One for each seed, or none at all."""
    scores = []
    for seed, split in enumerate(splits):
        programs = ScoreGrader(subject.problem).programs(code, seed, trusted=seed > 0)
        result = score_program(subject.sandbox, subject.problem, programs, split, hidden=True)
        if result.score is None:
            report.find(file, f"With seed {seed}, it gets no score. {_cause(result)}", result.line)
            return []
        scores.append(result.score)
    spread = f"{min(scores):g} to {max(scores):g} over {len(scores)} seeds" * (len(scores) > 1)
    report.scores.append(f"{file} {scores[0]:g}" + f" ({spread})" * bool(spread))
    return scores


def _cause(result: Result) -> str:
    quarter = " The reference may use a quarter of the time limit." * (
        result.verdict == "time_limit"
    )
    return f"{result.message}{quarter}"
