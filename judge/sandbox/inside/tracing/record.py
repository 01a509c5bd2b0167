"""Runs the code twice: once to count its steps, and once to record those that there is room for.

A *scope* is one call of a function or one pass of a loop. Its *weight* is its place among its like,
times that of the scope around it, and the last of them counts as the first. The lightest are kept.
"""

import builtins
import random
import sys
from bisect import bisect
from collections import Counter
from itertools import accumulate
from time import monotonic, thread_time
from types import FrameType, TracebackType
from typing import Any, NamedTuple, Self, TypeVar

import numpy as np

from judge.sandbox.inside import limits
from judge.sandbox.inside.solution import Solution
from judge.sandbox.inside.tracing.hooks import HOOK, Site, add_hooks
from judge.sandbox.inside.tracing.values import Reader, variables_of
from judge.sandbox.runtime import Runtime

T = TypeVar("T")

_COUNTING_SECONDS = 0.07
_RECORDING_SECONDS = 0.14
_OPERAND_ENTRIES = 4000


def record(solution: Solution, args: list[Any], most_steps: int | None = None) -> dict[str, Any]:
    """A `judge.explain.recording.Recording`. The code is stopped after `most_steps`."""
    module = solution.parse()
    sites = add_hooks(module)
    solution.replace_code(module)
    counter = _Counter(most_steps or sys.maxsize)
    _run(solution, args, counter)
    recorder = _Recorder(sites, counter, solution.script.runtime)
    has_returned = _run(solution, args, recorder)
    return {
        "steps": recorder.steps,
        "omitted": recorder.omitted,
        "ending": "stopped" if recorder.is_stopped else "returned" if has_returned else "raised",
    }


def _run(solution: Solution, args: list[Any], listener: "_Listener") -> bool:
    setattr(builtins, HOOK, listener)
    random.seed(0)
    np.random.seed(0)
    solution.unload()
    solution.printer.begin_case(shown=False)
    return "results" in solution.run(args)


class _Stop(BaseException):
    pass


class _Listener:
    """What the hooks report to."""

    def __init__(self, seconds: float, most_steps: int) -> None:
        self._cpu_deadline = thread_time() + seconds
        self._look_at = monotonic() + seconds
        self._most_steps = most_steps
        self.count = 0
        self.is_stopped = False

    def __enter__(self) -> None:
        self._count_step()

    def _count_step(self) -> None:
        self.count += 1
        # The wall clock is far cheaper to read than the CPU's, and never behind it.
        if self.count >= self._most_steps or (monotonic() > self._look_at and self._is_late()):
            self.is_stopped = True
            raise _Stop

    def _is_late(self) -> bool:
        left = self._cpu_deadline - thread_time()
        self._look_at = monotonic() + left
        return left < 0


class _Scope:
    __slots__ = ("counts", "nth", "parent", "site", "steps", "weight")

    def __init__(self, parent: "_Scope | None", site: int, nth: int) -> None:
        self.parent: _Scope = parent or self
        self.site = site
        self.nth = nth
        self.counts: dict[int, int] = {}
        """How many scopes each site has opened directly inside this one."""
        self.steps = self.weight = 1

    @property
    def of(self) -> int:
        return self.parent.counts[self.site]


class _Counter(_Listener):
    def __init__(self, most_steps: int) -> None:
        super().__init__(_COUNTING_SECONDS, most_steps)
        self.loaded()

    def loaded(self) -> None:
        """What ran until now was the learner's own demo."""
        self.count = 0
        self.scopes: list[_Scope] = []
        self._scope = _Scope(None, -1, 1)

    def scope(self, site: int) -> Self:
        parent = self._scope
        nth = parent.counts[site] = parent.counts.get(site, 0) + 1
        self._scope = _Scope(parent, site, nth)
        self.scopes.append(self._scope)
        return self

    def __exit__(self, *_: object) -> None:
        self._scope = self._scope.parent

    def ran(self, site: int) -> None:
        self._scope.steps += 1
        self._count_step()

    def saw(self, _: int, value: T) -> T:
        return value

    def tested(self, site: int, condition: object) -> bool:
        return self.returned(site, bool(condition))

    def returned(self, site: int, value: T) -> T:
        self.ran(site)
        return value

    def lightest(self) -> dict[int, _Scope]:
        """The scopes to record, by the order in which they open."""
        steps: Counter[int] = Counter()
        for scope in self.scopes:
            scope.weight = scope.parent.weight * (1 if scope.nth == scope.of else scope.nth)
            steps[scope.weight] += scope.steps
        weights = sorted(steps)
        totals = list(accumulate(steps[weight] for weight in weights))
        heaviest = max(weights[: bisect(totals, limits.TRACED_STEPS)], default=1)
        return {n: scope for n, scope in enumerate(self.scopes) if scope.weight <= heaviest}


class _Recorded(NamedTuple):
    """An open scope that is being recorded."""

    step: int
    """The one that opened it."""
    fingerprints: dict[str, object]
    """Of its function's variables, as last seen."""
    operands: dict[int, dict[str, Any]]
    """What the statement in hand has worked out so far, by the number of the expression."""


class _Recorder(_Listener):
    def __init__(self, sites: list[Site], counter: _Counter, runtime: Runtime) -> None:
        self._plan = counter.lightest()
        super().__init__(_RECORDING_SECONDS, counter.count if counter.is_stopped else sys.maxsize)
        self._sites = sites
        self._reader, self._operand_reader = Reader(runtime.to_plain), Reader(runtime.to_plain)
        self._operands_left = _OPERAND_ENTRIES
        self._kept: dict[int, _Scope] = {}
        self._open: list[_Recorded | None] = []
        self._opened = self._skipped = 0
        self._last_error: BaseException | None = None
        self.steps: list[dict[str, Any]] = []
        self.omitted = 0

    def loaded(self) -> None:
        self._kept = self._plan
        self.count = self.omitted = self._opened = self._skipped = 0

    def scope(self, site: int) -> Self:
        scope = self._kept.get(self._opened)
        outer = self._open[-1] if self._open else None
        self._opened += 1
        # Code that draws random numbers may take another course than it did when it was counted.
        if not scope or scope.site != site or (self._open and not outer) or self._is_full:
            self._omit()
            self._open.append(None)
            return self
        place, frame = self._sites[site], sys._getframe(1)
        fingerprints = outer.fingerprints if outer and place.kind == "pass" else {}
        values = self._changes(frame, place, fingerprints, assigned_only=True)
        self._add(place, values, nth=scope.nth, of=scope.of, weight=scope.weight)
        self._open.append(_Recorded(len(self.steps) - 1, fingerprints, {}))
        return self

    def __exit__(self, _: object, error: BaseException | None, where: TracebackType) -> None:
        if isinstance(error, Exception) and error is not self._last_error:
            self._last_error = error
            if self._open[-1] and not self._is_full:
                site = Site("line", where.tb_lineno, where.tb_frame.f_code.co_name, [], [])
                self._add(
                    site,
                    [{"name": "raise", "text": type(error).__name__[: limits.NAME_CHARACTERS]}],
                )
        self._open.pop()

    def ran(self, site: int) -> None:
        self._report(site)

    def saw(self, expression: int, value: T) -> T:
        if self._open and (scope := self._open[-1]) and self._operands_left > 0:
            seen = self._operand_reader.describe(value)
            entries = seen["entries"] or []
            self._operands_left -= 1 + len(entries)
            # In a comprehension, it has one value after another.
            if earlier := scope.operands.get(expression):
                earlier["entries"] = (earlier["entries"] + entries)[: limits.ENTRIES_A_VALUE]
            elif entries and len(scope.operands) < limits.VALUES_A_STEP:
                operand = {"name": str(expression), "shape": seen["shape"], "entries": entries}
                scope.operands[expression] = operand
        return value

    def tested(self, site: int, condition: object) -> bool:
        self._report(site, "if", outcome := bool(condition))
        return outcome

    def returned(self, site: int, value: T) -> T:
        self._report(site, "return", value)
        return value

    def _report(self, site: int, keyword: str = "", value: object = None) -> None:
        if (scope := self._open[-1]) and not self._is_full:
            outcome = [{"name": keyword, **self._reader.describe(value)}] if keyword else []
            changes = self._changes(sys._getframe(2), self._sites[site], scope.fingerprints)
            self._add(self._sites[site], outcome + changes)
        else:
            self._omit()
        self._count_step()

    def _changes(
        self,
        frame: FrameType,
        site: Site,
        fingerprints: dict[str, object],
        *,
        assigned_only: bool = False,
    ) -> list[dict[str, Any]]:
        changed = []
        for name, value in variables_of(frame):
            before, fingerprints[name] = fingerprints.get(name), self._reader.fingerprint(value)
            is_bound = name in site.binds or name.partition(".")[0] in site.binds
            has_changed = before != fingerprints[name] and not assigned_only
            if is_bound or has_changed or name in site.fills:
                changed.append((name, value, is_bound))
        order = {name: n for n, name in enumerate(site.binds + site.fills)}
        changed.sort(key=lambda change: order.get(change[0], -1 if change[2] else len(order)))
        return [
            {
                "name": name[: limits.NAME_CHARACTERS],
                "in_place": not is_bound,
                **self._reader.describe(value),
            }
            for name, value, is_bound in changed[: limits.VALUES_A_STEP - 1]
        ]

    def _add(self, site: Site, values: list[dict[str, Any]], **place: int) -> None:
        scope = self._open[-1] if self._open else None
        self.steps.append(
            {
                "kind": site.kind,
                "line": site.line,
                "function": site.function[: limits.NAME_CHARACTERS],
                "parent": scope and scope.step,
                "skipped": self._skipped,
                "values": values,
                **place,
            }
        )
        self._skipped = 0
        if scope and site.kind == "line":
            self.steps[-1]["operands"] = list(scope.operands.values())
            scope.operands.clear()

    def _omit(self) -> None:
        self.omitted += 1
        self._skipped += 1

    @property
    def _is_full(self) -> bool:
        return self.is_stopped or len(self.steps) >= limits.TRACED_STEPS
