"""What a load test is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import quantiles
from typing import NamedTuple

from tests.hosting.postgres import Postgres
from tests.hosting.site import Site


class Figure(NamedTuple):
    holds: bool
    text: str


@dataclass(frozen=True)
class Trial:
    site: Site
    postgres: Postgres | None
    scale: float

    def scaled(self, count: int) -> int:
        return max(2, round(count * self.scale))


def p95(samples: Sequence[float]) -> float:
    return quantiles(samples, n=20, method="inclusive")[-1]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.0f} ms"
