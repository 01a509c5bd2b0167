"""What `verify` learned about one problem."""

from dataclasses import dataclass, field
from pathlib import Path

from judge.formats.fault import Fault
from judge.formats.files import line_of, read_text
from judge.models.problem import Case, Problem

REQUIRED_MUTATION_SCORE = 0.95


@dataclass
class VerifyReport:
    folder: Path
    bundled: bool
    findings: list[Fault] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    """The checks that did not apply, each with the reason."""
    written: list[str] = field(default_factory=list)
    scores: list[str] = field(default_factory=list)
    """What a lab's reference and starters get."""
    cases: int = 0
    generated: int = 0
    judged: int = 0
    """The generated inputs that Submit runs."""
    mistakes: int = 0
    hunts: int = 0
    mutants: int = 0
    killed: int = 0
    survivors: list[str] = field(default_factory=list)
    """Mutants that no input told from the reference."""
    habits: int = 0
    habits_caught: int = 0
    surviving_habits: list[str] = field(default_factory=list)

    def find(self, file: str, message: str, line: int | None = None) -> None:
        place = f"{self.folder.parent.name}/{self.folder.name}/{file}"
        self.findings.append(Fault(place, line, message))

    def find_in_case(self, problem: Problem, case: Case, message: str) -> None:
        group = "examples" if case in problem.examples else "hidden"
        place: list[int | str] = [group, getattr(problem, group).index(case)]
        line = line_of(read_text(self.folder / "tests.json"), place)
        self.find("tests.json", f'"{case.name}": {message}', line)

    def lacks(self, file: str, consequence: str) -> None:
        """A pack may leave a file out; a bundled problem may not."""
        if self.bundled:
            self.find(file, "A bundled problem needs this file. See docs/problem-format.md.")
        else:
            self.skipped.append(f"There is no {file}, so {consequence}.")


def brief(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 300 else f"{text[:297]}..."
