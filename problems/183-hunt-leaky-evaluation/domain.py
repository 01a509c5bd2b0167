from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(
    sampler: "Sampler", X: Any, observed: Any, clinics: Any, patients: list[int], *others: Any
) -> list[Any]:
    if len(set(patients)) < 4:
        patients = sampler.shuffled(sampler.shuffled(list(range(8)))[:4] + patients[4:])
    return [X, observed, clinics, patients, *others]


def objection(X: Any, observed: Any, clinics: Any, patients: list[int], *others: Any) -> str | None:
    return None if len(set(patients)) >= 4 else "There must be at least 4 different patients."
