"""Checks that a problem's picture draws for right code, and shows most known mistakes."""

from collections.abc import Iterator

from judge.formats.files import read_text
from judge.formats.native.picture import picture_fault
from judge.models.problem import KnownMistake
from judge.pictures.controls import Value
from judge.pictures.declaration import Picture
from judge.pictures.draw import picture_of
from judge.pictures.panels import NoPanel, Panel, panels
from judge.verify.report import VerifyReport
from judge.verify.subject import Subject


def check_picture(subject: Subject, mistakes: list[KnownMistake], report: VerifyReport) -> None:
    if subject.problem.picture is None:
        return
    picture = picture_of(subject.problem)
    path = report.folder / "description.md"
    if faults := _undrawn_plots(subject, picture):
        for index, fault in faults.items():
            message = f"This plot does not draw for the reference {fault}"
            report.findings.append(picture_fault(path, ["plots", index], message))
    elif unseen := _unseen_mistakes(subject, picture, mistakes):
        names = ", ".join(f'"{mistake.name}"' for mistake in unseen)
        message = (
            f"The default picture must show more than half of the {len(mistakes)} known mistakes, "
            f"but these draw what the reference does: {names}. "
            "Change the seed, the data or a default, or add a plot or a fact that shows them."
        )
        report.findings.append(picture_fault(path, [], message))
    if not faults:
        _check_accepted_solutions(subject, picture, report)


def _check_accepted_solutions(subject: Subject, picture: Picture, report: VerifyReport) -> None:
    """Steps may rest on something in the reference that other right code does otherwise."""
    given = picture.given(picture.seed, picture.defaults)
    for path in sorted(report.folder.glob("solutions/accepted/*.py")):
        sides = panels(subject.sandbox, subject.problem, picture, read_text(path), given)
        if blank := next((side for side in sides if isinstance(side, NoPanel)), None):
            file = path.relative_to(report.folder).as_posix()
            report.find(file, f"The picture does not draw for this solution. {blank.message}")


def _undrawn_plots(subject: Subject, picture: Picture) -> dict[int, str]:
    """Why the reference leaves a plot blank, out to the ends of every control."""
    faults: dict[int, str] = {}
    for seed, values in enumerate(_settings(picture), picture.seed):
        given = picture.given(seed, values)
        sides = panels(subject.sandbox, subject.problem, picture, subject.problem.reference, given)
        for index, side in enumerate(sides):
            if isinstance(side, NoPanel):
                settings = "".join(f", {name} = {value}" for name, value in values.items())
                faults.setdefault(index, f"with seed {seed}{settings}. {side.message}")
    return faults


def _unseen_mistakes(
    subject: Subject, picture: Picture, mistakes: list[KnownMistake]
) -> list[KnownMistake]:
    """Those that draw what the reference does, or none once more than half are seen not to."""
    given = picture.given(picture.seed, picture.defaults)

    def drawn(code: str) -> Iterator[Panel | NoPanel]:
        return panels(subject.sandbox, subject.problem, picture, code, given)

    expected = list(drawn(subject.problem.reference)) if mistakes else []
    unseen = []
    for tried, mistake in enumerate(mistakes, 1):
        sides = zip(drawn(mistake.source), expected, strict=True)
        if all(isinstance(side, Panel) and side.looks_like(other) for side, other in sides):
            unseen.append(mistake)
        elif tried - len(unseen) > len(mistakes) / 2:
            return []
    return unseen


def _settings(picture: Picture) -> Iterator[dict[str, Value]]:
    """The defaults, all at their first, all at their last, and each word in between."""
    yield picture.defaults
    for end in (0, -1):
        yield {name: control.choices[end] for name, control in picture.controls.items()}
    for name, control in picture.controls.items():
        for choice in control.choices[1:-1]:
            if isinstance(choice, str) and choice != control.default:
                yield picture.defaults | {name: choice}
