from typing import Any

import numpy as np


def oracle(w: Any, symmetric: bool) -> dict[str, Any]:
    """With no rounding: it lays out all 256 levels, and searches for the nearest."""
    codes, answers = np.arange(-128, 128), []
    for row in w:
        scale = (np.ptp([*row, *-row]) / 254 if symmetric else np.ptp([*row, 0]) / 255) or 1
        zero = 0 if symmetric else codes[abs(scale * (-128 - codes) - min(0, *row)).argmin()]
        levels = scale * (codes - zero)
        nearest = abs(row[:, None] - levels).argmin(axis=1)
        answers.append((codes[nearest], scale, zero, levels[nearest]))
    return dict(zip(("q", "scale", "zero", "restored"), zip(*answers)))
