from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(
    sampler: "Sampler", y_true: list[float], y_pred: list[float], method_name: str
) -> list[Any]:
    def with_one_negative(labels: list[float]) -> list[float]:
        negative, zero_becomes = sampler.choice([0, -1]), sampler.choice([-1, 1])
        return [type(label)(1 if (label or zero_becomes) == 1 else negative) for label in labels]

    name = sampler.choice([method_name, method_name, "Linear SVM", " k-NN ", ""])
    return [with_one_negative(y_true), with_one_negative(y_pred), name]


def objection(y_true: list[float], y_pred: list[float], method_name: str) -> str | None:
    for name, labels in (("y_true", y_true), ("y_pred", y_pred)):
        if 0 in labels and -1 in labels:
            return f"{name} holds both 0 and -1, but an array writes negative in only one way."
    return None
