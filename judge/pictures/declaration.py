"""The `picture` block of a problem's front matter."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from judge.model import Model
from judge.models.problem import Name
from judge.pictures.controls import Control, Value
from judge.pictures.curves import Curve, Loss
from judge.pictures.data import Data
from judge.pictures.fields import Step
from judge.pictures.planes import Boxes, Clusters, Regions, Scatter, Surface
from judge.pictures.tables import Bars, Heatmap
from judge.pictures.trees import Tree

MAX_SEED = 9999

AnyPlot = Annotated[
    Curve | Loss | Regions | Surface | Scatter | Clusters | Boxes | Bars | Heatmap | Tree,
    Field(discriminator="kind"),
]


class Picture(Model):
    data: Data | None = None
    seed: int = Field(default=1, ge=0, le=MAX_SEED)
    controls: dict[Name, Control] = Field(default={}, max_length=6)
    arrays: list[Name] = []
    steps: list[Step] = []
    may_differ: str = ""
    plots: list[AnyPlot] = Field(min_length=1, max_length=3)

    @property
    def defaults(self) -> dict[str, Value]:
        return {name: control.default for name, control in self.controls.items()}

    @property
    def is_seeded(self) -> bool:
        """Whether another seed can give another picture."""
        texts = self.steps + [t for p in self.plots for t in (*p.steps, *p.expressions.values())]
        return bool(self.data or re.search(r"\b(rng|seed)\b", "\n".join(texts)))

    def given(self, seed: int, values: Mapping[str, Value]) -> dict[str, Any]:
        """The names that every step sees, for these values of the controls."""
        generated = self.data.adjusted(values).generate(seed) if self.data else {}
        return {**generated, **values, "seed": seed}
