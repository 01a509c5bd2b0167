"""What `measure` finds. One `Measurement` feeds the terminal, the page and the JSON."""

from pydantic import Field

from judge.model import Model


class Cost(Model):
    """Of one call."""

    seconds: float = Field(gt=0, allow_inf_nan=False)
    """Of CPU: the least of a few calls."""
    peak_bytes: int | None = Field(ge=0, lt=2**63)
    """Beyond the arguments. None if there was no time to find out."""


class CostsAtSize(Model):
    """Each is None where that code did not get so far."""

    size: int
    yours: Cost | None
    reference: Cost | None


class SlowestLine(Model):
    line: int
    cell: int | None = None
    """As for a `Result`."""
    text: str
    share: float
    """Of the time in the learner's lines, from 0 to 1."""

    @property
    def place(self) -> str:
        return f"cell {self.cell}, line {self.line}" if self.cell else f"line {self.line}"


class Measurement(Model):
    axes: list[str] = []
    """The sizes that grow, all together."""
    sizes: list[CostsAtSize] = []
    """Smallest first. Empty if nothing could be measured, and then `findings` says why."""
    slowest: SlowestLine | None = None
    findings: list[str] = []
    """The same in sentences."""
