"""Proves that a problem's named axes can be told, and that it can be solved without those loops."""

from judge.formats.files import read_text
from judge.grading.loops import AxisCannotGrow, looping_of
from judge.verify.report import VerifyReport
from judge.verify.subject import Subject


def check_vectorised(subject: Subject, report: VerifyReport) -> None:
    sandbox, problem = subject.sandbox, subject.problem
    try:
        looping = looping_of(sandbox, problem, problem.reference)
    except AxisCannotGrow as error:
        fix = (
            "Let domain.py keep the lengths that it is given, or take the axis out of `vectorise`."
        )
        report.find("domain.toml", f"{error} {fix}")
        return
    if looping.kind == "free":
        return
    if not problem.must_vectorise:
        others = map(read_text, sorted(report.folder.glob("solutions/accepted/*.py")))
        if not any(looping_of(sandbox, problem, code).kind == "free" for code in others):
            axes = " and ".join(problem.vectorise)
            message = f"Neither this nor any of solutions/accepted is free of loops over {axes}."
            report.find("solution.py", message, looping.line or None)
    elif looping.kind == "loop":
        message = f"{looping.sentence} `must_vectorise` forbids that."
        report.find("solution.py", message, looping.line)
    else:
        message = (
            "It must also run where an axis in `vectorise` is up to 64 long, since loops are "
            "counted there. It fails on such an input, or runs too many lines."
        )
        report.find("solution.py", message)
