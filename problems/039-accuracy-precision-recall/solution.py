import numpy as np


def share(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


def evaluate_classifier(
    y_true: np.ndarray, y_pred: np.ndarray, method_name: str
) -> dict[str, str | float]:
    """Return a dict with the keys "method", "accuracy", "precision" and "recall"."""
    actual, predicted = y_true == 1, y_pred == 1
    true_positives = int(np.sum(actual & predicted))
    return {
        "method": method_name,
        "accuracy": np.mean(actual == predicted),
        "precision": share(true_positives, np.sum(predicted)),
        "recall": share(true_positives, np.sum(actual)),
    }
