"""The inputs that a problem promises, and those that were generated from that promise."""

from typing import Annotated, Any, Literal

from pydantic import Field

from judge.model import Model

Bound = int | Annotated[float, Field(allow_inf_nan=False)] | str
"""A number, or a Python expression of sizes and earlier inputs, such as "n - 1"."""


class Input(Model):
    """One argument: a single item, or nested lists of items."""

    shape: list[int | str | tuple[int | str, int | str]] = []
    """Lengths, outermost first. With a pair of bounds, each list there has a length of its own."""
    shapes: dict[str, list[int | str]] = {}
    """It is a dict with these keys instead, each of its own shape, such as a module's weights."""
    type: Literal["number", "integer", "label", "word", "other"] = "number"
    """Labels are all integers or all strings. `domain.py` makes whatever is "other"."""
    min: Bound | None = None
    max: Bound | None = None
    above: Bound | None = None
    below: Bound | None = None
    values: list[bool | int | float | str] = []
    """All that an item can be."""
    or_floats: bool = False
    """Integers may come as floats, such as 1.0."""
    distinct: bool = False
    """No innermost list repeats an item."""
    keyed: bool = False
    """The outermost list is a dict instead, with words as its keys."""
    parts: list["Input"] = []
    """Each item is a list of these, such as a pair of weights and a bias."""

    @property
    def is_single(self) -> bool:
        return not (self.shape or self.parts or self.shapes)


class Domain(Model):
    """The contents of `domain.toml`."""

    sizes: dict[str, tuple[int, int]] = {}
    inputs: dict[str, Input]
    """Each after those that its bounds name."""

    @property
    def axes(self) -> list[str]:
        """What can be long or short: the sizes, and the inputs that are one integer."""
        integers = (
            n for n, spec in self.inputs.items() if spec.is_single and spec.type == "integer"
        )
        return [*self.sizes, *integers]


class GeneratedInputs(Model):
    """The contents of `inputs.json`. Their answers are computed where they are needed."""

    pool: list[list[Any]] = []
    """Small inputs that tell the known mistakes apart, smallest first. None is a hidden case."""
    unsteady: dict[str, list[int]] = {}
    """For a known mistake, the positions in the pool where rounding decides what it does."""
    judged: list[int] = []
    """The positions in the pool that Submit runs too."""
    seeds: dict[str, list[int]] = {}
    """By style of numbers, the inputs from the domain that Submit runs."""
    made_from: str = ""
    """A hash of the domain, which gives the seeds their meaning."""
    digest: str = ""
    """A hash of the seeds' inputs, which must come out the same on every machine."""

    @property
    def judged_count(self) -> int:
        return len(self.judged) + sum(map(len, self.seeds.values()))
