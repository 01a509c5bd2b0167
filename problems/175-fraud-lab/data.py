"""One card payment. Thieves either spend big far from home, or test a card with small sums."""

import math
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from judge.grading.labs.drawing import Chance

# The means of the logs of the amount, the distance and the minutes; and the share that is online.
HONEST = (3.2, 1.8, 5.8, 0.3)
SPREE = (5.2, 3.9, 4.3, 0.4)
TESTING = (1.2, 2.6, 3.0, 0.9)


def row(chance: "Chance") -> tuple[list[float], int]:
    is_fraud = chance.happens(0.03)
    *means, online = (SPREE if chance.happens(0.65) else TESTING) if is_fraud else HONEST
    sizes = [round(math.exp(chance.normal(mean, 0.9 if is_fraud else 1.1)), 2) for mean in means]
    features = [*(max(size, 0.01) for size in sizes), chance.integer(1, 1500)]
    return [*features, int(chance.happens(online))], int(is_fraud)
