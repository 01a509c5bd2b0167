"""Checks that a problem's picture draws for its reference, out to the ends of every control."""

from collections.abc import Iterator

from judge.packs.folder.picture import picture_fault
from judge.pictures.controls import Value
from judge.pictures.declaration import Picture
from judge.pictures.draw import Blank, panels, picture_of
from judge.verify.report import Report
from judge.verify.subject import Subject


def check_picture(subject: Subject, report: Report) -> None:
    problem = subject.problem
    if problem.picture is None:
        return
    picture = picture_of(problem)
    faults: dict[int, str] = {}
    for seed, values in enumerate(_settings(picture), picture.seed):
        given = picture.given(seed, values)
        sides = panels(subject.sandbox, problem, picture, problem.reference, given)
        for index, side in enumerate(sides):
            if isinstance(side, Blank):
                settings = "".join(f", {name} = {value}" for name, value in values.items())
                faults.setdefault(index, f"with seed {seed}{settings}. {side.message}")
    for index, fault in faults.items():
        message = f"This plot does not draw for the reference {fault}"
        path = report.folder / "description.md"
        report.findings.append(picture_fault(path, ["plots", index], message))


def _settings(picture: Picture) -> Iterator[dict[str, Value]]:
    """The defaults, all at their first, all at their last, and each word in between."""
    yield picture.defaults
    for end in (0, -1):
        yield {name: control.choices[end] for name, control in picture.controls.items()}
    for name, control in picture.controls.items():
        for choice in control.choices[1:-1]:
            if isinstance(choice, str) and choice != control.default:
                yield picture.defaults | {name: choice}
