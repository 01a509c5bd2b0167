"""Inputs that are alike but for the length of some axes, which may be far past their bounds."""

import json
import math
import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from functools import cached_property
from itertools import chain
from typing import Any

from judge.grading.domain.run import DomainError, domain_as_data, source_of
from judge.models.domain import Domain, Input
from judge.models.problem import Problem
from judge.sandbox.base import Sandbox
from judge.sandbox.inside.wire import encode
from judge.sandbox.job import Plan, Program
from judge.sandbox.session import Session

Lengths = Mapping[str, int]
"""For sizes, and for inputs that are one integer."""

_CONTAINERS = (list, tuple, dict)
_ABOVE_THE_LEAST = 2
_FEW_CHOICES = 4
_ORDINARY_SETTINGS = (0.5, 0.1, 1.0, 0.01)


class Resizer(ExitStack):
    """A `setting` is a number from 0 that picks the flags, and other inputs with few choices."""

    def __init__(self, sandbox: Sandbox, problem: Problem, *, seconds: float) -> None:
        super().__init__()
        assert problem.domain
        self.domain = problem.domain
        self._problem = problem
        self._sandbox = sandbox
        self._seconds = seconds
        self._sessions: dict[str, Session] = {}

    @property
    def settings(self) -> range:
        counts = (len(_choices(spec)) for spec in self.domain.inputs.values())
        return range(min(max([1, *counts]), _FEW_CHOICES))

    @cached_property
    def shaping_sizes(self) -> set[str]:
        """Those that a shape or a bound names. Others follow from the data, as its classes do."""
        specs = (spec.model_dump(exclude_defaults=True) for spec in self.domain.inputs.values())
        texts = (item for spec in specs for item in items_in(spec) if isinstance(item, str))
        return self.domain.sizes.keys() & re.findall(r"\w+", " ".join(texts))

    def draw(self, lengths: Lengths, setting: int, seed: int) -> list[Any]:
        """What `lengths` leaves out is small, and the same each time. May raise `DomainError`."""
        inputs = {name: _held(spec, setting) for name, spec in self.domain.inputs.items()}
        domain = self._resized(inputs, lengths)
        args: list[Any] = encode(self._call("sampling.py", "make_input", domain, "unit", seed))
        return args

    def fitting(
        self, lengths: Lengths, setting: int, seeds: range, most_items: float = math.inf
    ) -> Iterator[tuple[int, list[Any]]]:
        """The seeds whose inputs lie in the domain but for those lengths, each with its input.

        They end at the first input that is too large or too slow, as the rest would be alike.
        """
        for seed in seeds:
            try:
                args = self.draw(lengths, setting, seed)
                if len(items_in(args)) > most_items:
                    return
                if self._fits(args, lengths):
                    yield seed, args
            except DomainError as error:
                if error.failure.ends_the_run:
                    return

    def _fits(self, args: list[Any], lengths: Lengths) -> bool:
        domain = self._resized(self.domain.inputs, lengths)
        left_to_chance = self.domain.sizes.keys() - self.shaping_sizes - lengths.keys()
        sizes = domain.sizes | {name: self.domain.sizes[name] for name in left_to_chance}
        domain = Domain(sizes=sizes, inputs=domain.inputs)
        objection, _ = self._call("checking.py", "check_input", domain, args)
        return objection is None

    def _resized(self, inputs: dict[str, Input], lengths: Lengths) -> Domain:
        sizes = {
            name: (lengths.get(name, min(high, low + _ABOVE_THE_LEAST)),) * 2
            for name, (low, high) in self.domain.sizes.items()
        }
        exact = {
            name: _exactly(self.domain.inputs[name], lengths[name])
            for name in inputs.keys() & lengths.keys()
        }
        return Domain(sizes=sizes, inputs=inputs | exact)

    def _call(self, file: str, function: str, domain: Domain, *args: Any) -> Any:
        if file not in self._sessions or self._sessions[file].has_ended:
            program = Program(source_of(file), Plan.of_function(function))
            session = Session(self._sandbox, program, case_seconds=self._seconds)
            self._sessions[file] = self.enter_context(session)
        problem, session = self._problem, self._sessions[file]
        case = [domain_as_data(problem, domain), problem.domain_code, problem.parameters, *args]
        session.renew_time()
        attempt = next(session.run([case], shown=False))
        if attempt.failure:
            raise DomainError(attempt.failure, domain.sizes)
        return attempt.value


def as_text(args: list[Any]) -> str:
    """Far smaller to keep than lists of floats, and a child need read only those that it runs."""
    return json.dumps(args, separators=(",", ":"))


def items_in(value: Any) -> list[Any]:
    if not isinstance(value, _CONTAINERS):
        return [value]
    parts = list(value.values() if isinstance(value, dict) else value)
    is_flat = set(map(type, parts)).isdisjoint(_CONTAINERS)
    return parts if is_flat else list(chain.from_iterable(map(items_in, parts)))


def _choices(spec: Input) -> list[Any]:
    if not spec.is_single:
        return []
    if spec.type == "integer" and isinstance(spec.min, int) and isinstance(spec.max, int):
        is_few = spec.max - spec.min < _FEW_CHOICES
        return spec.values or (list(range(spec.min, spec.max + 1)) if is_few else [])
    return spec.values


def _held(spec: Input, setting: int) -> Input:
    """With nothing left to chance that could decide how often a loop runs, but the data."""
    if choices := _choices(spec):
        return spec.model_copy(update={"values": [choices[-1 - setting % len(choices)]]})
    if not spec.is_single:
        shape = [(_small(*n),) * 2 if isinstance(n, tuple) else n for n in spec.shape]
        return spec.model_copy(update={"shape": shape})
    if spec.type == "integer":
        low = f"({spec.above}) + 1" if spec.min is None else spec.min
        high = f"({spec.below}) - 1" if spec.max is None else spec.max
        return Input(type="integer", min=_small(low, high), max=_small(low, high))
    ordinary = [value for value in _ORDINARY_SETTINGS if _surely_allows(spec, value)]
    return Input(values=[ordinary[0]]) if spec.type == "number" and ordinary else spec


def _small(low: object, high: object) -> str:
    return f"min({high}, ({low}) + {_ABOVE_THE_LEAST})"


def _surely_allows(spec: Input, value: float) -> bool:
    lows, highs = (spec.min, spec.above), (spec.max, spec.below)
    return all(b is None or (not isinstance(b, str) and b < value) for b in lows) and all(
        b is None or (not isinstance(b, str) and value < b) for b in highs
    )


def _exactly(spec: Input, value: int) -> Input:
    """A bound that names another size still holds, as in k <= rows. A plain number gives way."""
    bounds = {"max": spec.max, "below": spec.below}
    kept = {key: bound for key, bound in bounds.items() if isinstance(bound, str)}
    return Input.model_validate({"type": "integer", "values": [value], **kept})
