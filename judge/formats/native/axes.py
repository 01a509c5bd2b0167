"""The axes that a problem names in `vectorise`."""

from pathlib import Path

from judge.formats.fault import Fault
from judge.formats.files import line_in_front_matter
from judge.models.domain import Domain
from judge.models.problem import ProblemSettings


def check_axes(description: Path, settings: ProblemSettings, domain: Domain | None) -> list[Fault]:
    key, axes = "vectorise", domain.axes if domain else []
    if unknown := [axis for axis in settings.vectorise if axis not in axes]:
        fix = f"Choose from {', '.join(axes)}." if axes else "Declare it there, under [sizes]."
        slip = f"{unknown[0]} is neither a size nor an integer input in domain.toml. {fix}"
    elif settings.must_vectorise and not settings.vectorise:
        key, slip = "must_vectorise", "Name the axes too, as in `vectorise: [rows]`."
    else:
        return []
    return [Fault.at(description, slip, line_in_front_matter(description, [key]))]
