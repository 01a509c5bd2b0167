"""Runs every check on one problem."""

from dataclasses import dataclass, replace
from pathlib import Path

from judge.catalog.pack import Pack
from judge.formats import compile_folder, format_of
from judge.formats.fault import Faulty
from judge.formats.format import Compiled
from judge.grading.domain.run import DomainError
from judge.grading.execute import CheckerError
from judge.models.problem import Call, Case, Problem
from judge.sandbox.base import RuntimeMissing, Sandbox, SandboxError
from judge.verify import answers, checker, domain, feedback, pages, pictures, strength, update
from judge.verify.drawing import with_drawn_cases
from judge.verify.hunts import check_hunts
from judge.verify.labs import check_lab
from judge.verify.loops import check_vectorised
from judge.verify.proof import Proof
from judge.verify.report import VerifyReport, brief
from judge.verify.solutions import check_solutions
from judge.verify.subject import Subject
from judge.verify.unprovable import check_without_oracle


@dataclass(frozen=True)
class Options:
    update: bool = False
    mutants: bool = True


def prove(sandbox: Sandbox, pack: Pack, folder: Path, options: Options) -> VerifyReport:
    report = VerifyReport(folder, pack.bundled)
    try:
        _prove(sandbox, pack, report, options)
    except Faulty as faulty:
        report.findings += faulty.faults
    except CheckerError as error:
        report.find("checker.py", f"It must give a ruling on any answer, but: {error.cause}")
    except DomainError as error:
        file = "domain.py" if (folder / "domain.py").exists() else "domain.toml"
        report.find(file, f"It fails on {brief(error.given)}: {error.failure.message}")
    except RuntimeMissing as error:
        report.find("solution.py", str(error))
    except SandboxError as error:
        report.find("inputs.json", f"{error} Run `mljudge verify --update`.")
    report.findings = list(dict.fromkeys(report.findings))
    return report


def _prove(sandbox: Sandbox, pack: Pack, report: VerifyReport, options: Options) -> None:
    folder = report.folder
    compiled = compile_folder(folder, pack.name, updating=options.update)
    report.findings += compiled.faults
    if not compiled.problem:
        return
    if compiled.problem.lab:
        check_lab(Subject(sandbox, compiled.problem, proof=None), report)
        return
    if not format_of(folder).is_ours:
        question = Subject(sandbox, compiled.problem, proof=None)
        check_without_oracle(question, report, update=options.update, mutants=options.mutants)
        return
    subject = Subject(sandbox, compiled.problem, _load_proof(compiled.problem, report))
    report.cases = len(subject.problem.examples + subject.problem.hidden)
    pages.check_maths(report)
    if pack.bundled:
        pages.check_bundled_standard(subject.problem, report)

    found_before = len(report.findings)
    if options.update:
        subject = with_drawn_cases(subject, report)
    if subject.problem.domain:
        domain.check_statement(subject, report)
        domain.check_cases(subject, report)
        if not (folder / "proof.py").exists():
            report.find("domain.toml", "Its inputs need an oracle to prove them. Add proof.py.")
    else:
        report.lacks("domain.toml", "Submit runs no generated inputs")
    if not (answered := answers.reference_answers(subject, report)):
        return
    answers.check_oracle_on_cases(subject, answered, report)
    generated = answers.generated_inputs(subject, report)
    if options.update:
        has_unread_proof = not subject.proof and (folder / "proof.py").exists()
        if has_unread_proof or len(report.findings) > found_before:
            report.skipped.append(
                "The rest. Nothing is written until the findings above are mended."
            )
            return
        subject = _update(subject, pack, compiled, answered, generated, report)
    answers.check_expected_values(subject, answered, report)
    if subject.problem.checker:
        checker.check_checker(subject, report)
    answers.check_luck(subject, answered, report)
    if subject.problem.domain and subject.problem.generated:
        domain.check_judged(subject, report)
    pictures.check_picture(subject, subject.problem.mistakes, report)
    if subject.problem.vectorise:
        check_vectorised(subject, report)
    check_solutions(subject, report)
    _check_strength(subject, compiled, generated, report, options)


def _load_proof(problem: Problem, report: VerifyReport) -> Proof | None:
    if not (path := report.folder / "proof.py").exists():
        report.lacks(
            "proof.py",
            "the expected values are unproven, surviving mutants are not examined, "
            "and learners get no counterexample or named mistake",
        )
        return None
    try:
        return Proof(path, problem)
    except Faulty as faulty:
        report.findings += faulty.faults
        return None


def _update(
    subject: Subject,
    pack: Pack,
    compiled: Compiled,
    answered: list[Case],
    generated: list[Call],
    report: VerifyReport,
) -> Subject:
    def reloaded(*, updating: bool) -> Subject:
        fresh = compile_folder(report.folder, pack.name, updating=updating)
        report.findings += fresh.faults
        if not fresh.problem:
            raise Faulty
        return replace(subject, problem=fresh.problem)

    found_before = len(report.findings)
    vetted = generated + answers.more_small_inputs(subject, report)
    if len(report.findings) > found_before:
        raise Faulty
    update.write_answers(subject, answered, report)
    if subject.proof and not compiled.faults:
        update.write_inputs(reloaded(updating=True), vetted, report)
    # With a fault in the other files, inputs.json can't be made yet, and isn't the thing to fix.
    return reloaded(updating=bool(compiled.faults))


def _check_strength(
    subject: Subject,
    compiled: Compiled,
    generated: list[Call],
    report: VerifyReport,
    options: Options,
) -> None:
    strength.check_starter(subject, report)
    if not (report.folder / "mistakes.toml").exists():
        report.lacks("mistakes.toml", "no known mistake was tried against the cases")
    elif not any(fault.file.endswith("mistakes.toml") for fault in compiled.faults):
        strength.check_mistakes(subject, subject.problem.mistakes, generated, report)
    if subject.proof and subject.problem.generated:
        feedback.check_feedback(subject, report)
    elif subject.proof and not compiled.faults:
        report.find("inputs.json", "This file is missing. Run `mljudge verify --update`.")
    if not report.findings:  # A hunt would only repeat them.
        check_hunts(subject, report)
    if options.mutants:
        strength.check_mutants(subject, generated, report)
