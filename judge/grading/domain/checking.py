"""Says whether an input lies in a domain, and which of its bounds it reaches."""

import operator
from collections.abc import Iterator
from typing import Any

from judge.grading.domain.own_code import evaluate, names_defined_by

Spec = dict[str, Any]

_LIMITS = {
    "min": (operator.ge, "at least"),
    "max": (operator.le, "at most"),
    "above": (operator.gt, "above"),
    "below": (operator.lt, "below"),
}


class Outside(Exception):
    pass


class Check:
    """Of one input. A bound is named by its size or input, then "min" or "max"."""

    def __init__(self, sizes: dict[str, list[int]]) -> None:
        self.known: dict[str, Any] = {}
        self.reached: set[str] = set()
        self._sizes = sizes
        self._first_seen: dict[str, str] = {}

    def size(self, name: str, length: int, place: str) -> None:
        found = f"{place} has length {length}"
        if name in self.known and length != self.known[name]:
            raise Outside(f"{found}, but {self._first_seen[name]}. They must be equal.")
        self._length(name, self._sizes[name], length, found)
        self.known[name] = length
        self._first_seen.setdefault(name, found)

    def input(self, name: str, spec: Spec, value: Any, place: str) -> None:
        if shapes := spec["shapes"]:
            if not isinstance(value, dict) or value.keys() != shapes.keys():
                raise Outside(f"{place} should be a dict with the keys {', '.join(shapes)}.")
            for key, shape in shapes.items():
                part: Spec = spec | {"shape": shape, "shapes": {}}
                self.input(name, part, value[key], f"{place}[{key!r}]")
            return
        items = list(self._items(name, spec, 0, value, place))
        if spec["type"] == "label" and len({isinstance(item, str) for _, item in items}) > 1:
            raise Outside(f"{place} mixes strings with numbers.")
        for where, item in items:
            if spec["parts"]:
                self._parts(name, spec["parts"], item, where)
            elif spec["type"] == "other":
                for number in _numbers_in(item):
                    self._number(name, spec, number, f"A number in {where}")
            else:
                self._item(name, spec, item, where)

    def array(self, name: str, spec: Spec, value: Any) -> None:
        """Lists lose the lengths that follow a 0, so an empty array gives its shape instead."""
        match value:
            case {"empty": list(shape)} if 0 in shape and len(shape) == len(spec["shape"]):
                for depth, (wanted, length) in enumerate(zip(spec["shape"], shape, strict=True)):
                    self._axis(name, wanted, length, f"Axis {depth} of {name}")
                return
        self.input(name, spec, value, name)
        for _ in spec["shape"][1:]:
            if not value:
                raise Outside(f'{name} is empty, so give its shape, as in {{"empty": [0, 3]}}.')
            value = value[0]

    def _items(
        self, name: str, spec: Spec, depth: int, value: Any, place: str
    ) -> Iterator[tuple[str, Any]]:
        if depth == len(spec["shape"]):
            yield place, value
            return
        kind = dict if spec["keyed"] and depth == 0 else list
        if not isinstance(value, kind):
            raise Outside(f"{place} should be a {kind.__name__}.")
        self._axis(name, spec["shape"][depth], len(value), place)
        is_innermost = depth == len(spec["shape"]) - 1
        if is_innermost and spec["distinct"] and len(set(map(repr, value))) < len(value):
            raise Outside(f"{place} repeats an item.")
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from self._items(name, spec, depth + 1, item, f"{place}[{key!r:.40}]")

    def _axis(self, name: str, wanted: Any, length: int, place: str) -> None:
        found = f"{place} has length {length}"
        if isinstance(wanted, list):
            return self._length(f"{name} length", wanted, length, found)
        if wanted in self._sizes:
            return self.size(wanted, length, place)
        try:
            exactly = self._evaluate(wanted)
        except NameError as unknown:
            return self._solve(str(unknown.name), wanted, length, place)
        if length != exactly:
            raise Outside(f"{found}, and should have {exactly}.")
        return None

    def _solve(self, size: str, expression: str, length: int, place: str) -> None:
        """For a size that first shows within a length, such as "heads * head_size"."""
        low, high = self._sizes[size]
        for value in range(low, high + 1):
            if evaluate(expression, self.known | {size: value}) == length:
                return self.size(size, value, place)
        wanted = f"{expression}, with {size} from {low} to {high}"
        raise Outside(f"{place} has length {length}, and should have {wanted}.")

    def _length(self, name: str, bounds: list[Any], length: int, found: str) -> None:
        low, high = map(self._evaluate, bounds)
        if not low <= length <= high:
            raise Outside(f"{found}, and should have {low} to {high}.")
        self.reached.update(f"{name} {k}" for k, v in (("min", low), ("max", high)) if v == length)

    def _parts(self, name: str, parts: list[Spec], item: Any, place: str) -> None:
        if not isinstance(item, list) or len(item) != len(parts):
            raise Outside(f"{place} should be a list of {len(parts)} parts.")
        for index, part in enumerate(parts):
            self.input(f"{name} part {index}", part, item[index], f"{place}[{index}]")

    def _item(self, name: str, spec: Spec, item: Any, place: str) -> None:
        is_number = isinstance(item, (int, float)) and abs(item) < float("inf")
        is_whole = is_number and (isinstance(item, int) or (spec["or_floats"] and item % 1 == 0))
        fits, wanted = {
            "number": (is_number, "a finite number"),
            "integer": (is_whole, "an integer"),
            "label": (is_whole or isinstance(item, str), "an integer or a string"),
            "word": (isinstance(item, str), "a string"),
        }[spec["type"]]
        if spec["values"]:
            fits, wanted = item in spec["values"], " or ".join(map(repr, spec["values"]))
        if not fits:
            raise Outside(f"{place} is {item!r:.40}, and should be {wanted}.")
        if is_number:
            self._number(name, spec, item, place)

    def _number(self, name: str, spec: Spec, number: float, place: str) -> None:
        for key, (holds, words) in _LIMITS.items():
            if (bound := self._evaluate(spec[key])) is None:
                continue
            if not holds(number, bound):
                raise Outside(f"{place} is {number!r:.40}, and should be {words} {bound:,}.")
            if number == bound:
                self.reached.add(f"{name} {key}")

    def _evaluate(self, bound: Any) -> Any:
        return evaluate(bound, self.known)


def check_input(domain: Spec, code: str, parameters: list[str], args: list[Any]) -> list[Any]:
    """Why the input is outside the domain, or None; and the bounds that it reaches."""
    check, own = Check(domain["sizes"]), names_defined_by(code)
    given = dict(zip(parameters, args, strict=False))
    try:
        for name, spec in domain["inputs"].items():
            if name in given:
                if name in domain.get("arrays", ()):
                    check.array(name, spec, given[name])
                else:
                    check.input(name, spec, given[name], name)
                check.known[name] = given[name]
        if "objection" in own and (objection := own["objection"](*args)):
            raise Outside(objection)
        for name, length in own["sizes"](*args).items() if "sizes" in own else ():
            check.size(name, length, name)
    except Outside as outside:
        return [str(outside), []]
    return [None, sorted(check.reached)]


def _numbers_in(value: Any) -> Iterator[float]:
    if isinstance(value, (list, dict)):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _numbers_in(item)
    elif isinstance(value, (int, float)):
        yield value
