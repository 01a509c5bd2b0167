"""What a learner may change. Each control has a short list of values, which bounds a redraw."""

from decimal import Decimal
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, FiniteFloat, model_validator

from judge.model import Model
from judge.models.problem import Text
from judge.pictures.fields import slip

_MAX_VALUES = 201

Value = Annotated[int | FiniteFloat | str, Field(union_mode="left_to_right")]
Bound = Annotated[Decimal, Field(ge=-1e12, le=1e12)]
"""Decimal, so that three steps of 0.1 make 0.3."""


class Control(Model):
    label: Text
    default: Value
    values: list[Value] = Field(default=[], max_length=_MAX_VALUES)
    min: Bound | None = None
    max: Bound | None = None
    step: Bound = Field(default=Decimal(1), ge=1e-12)

    @cached_property
    def choices(self) -> list[Value]:
        if self.min is None or self.max is None:
            return self.values
        count = int((self.max - self.min) / self.step) + 1
        if count > _MAX_VALUES:
            raise slip(f"This gives more than {_MAX_VALUES} values. Take a larger `step`")
        kind = int if self.min == int(self.min) and self.step == int(self.step) else float
        return [kind(self.min + index * self.step) for index in range(count)]

    @model_validator(mode="after")
    def _check(self) -> Self:
        if [self.min, self.max].count(None) != (2 if self.values else 0):
            raise slip("Give either `values`, or `min` and `max`")
        if len(self.choices) < 2:
            raise slip("A control needs two values or more. Widen it")
        if self.default not in self.choices:
            raise slip(f"The default, {self.default}, is not among its values. Choose one that is")
        return self
