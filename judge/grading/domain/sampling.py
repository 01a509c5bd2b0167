"""Turns a style and a seed into one input of a domain.

Problem folders store only the seeds. So what a style makes of a seed must never change: add a new
style instead. It must not depend on the machine either, so all chance comes from `random()`, the
one method whose results Python keeps, and no float comes from a maths library.
"""

import math
import random
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from judge.grading.domain.own_code import evaluate, names_defined_by

T = TypeVar("T")
Spec = dict[str, Any]
Source = Callable[[], Any]

_SINGLE_STYLES = (
    *("plain", "ties", "mixed", "integers", "sparse"),
    *("scale", "spread", "close", "bounds", "low", "high"),
)
STYLES = (*_SINGLE_STYLES, "by_input", "by_column", "together", "labels", "key_order")
# Beside a float32's tolerance, most of those are too small or too close together to show anything.
_EVEN_STYLES = ("unit", "wide", "small", "offset")
ARRAY_STYLES = (*_EVEN_STYLES, "blend", "ties", "bounds")
# For inputs that a learner is to read. The last two keep every size near its least.
_READABLE_STYLES = ("short", "tiny", "tiny blend")

_UNBOUNDED = 1e300
_SMALLEST_EXPONENT = -9
_LARGEST_INTEGER = 10**12
_USUAL_SETTINGS = (0.01, 0.1, 0.25, 0.5, 0.5, 0.9, 1, 1.0, 2)
_INTEGER_LABELS = (0, 1, -1, 2, 3, -2, 9, 10, 257, -1000)
_WORDS = ("ant", "bee", "cat", "Cat", "dog", "Yak", "10", "9", "0", "a", "an", "elk", "fox", "b")

_ODD_INTEGER_LABELS = (*_INTEGER_LABELS, 100, 256, 1000, 2**24, 2**24 + 1, -257)
_ODD_WORDS = (*_WORDS, "catfish", "cats", "None", "nan", "1", "1.0", "-1", "Zebra")


class Sampler:
    """The source of chance for one input. A problem's `adjust` is given it too."""

    def __init__(self, style: str, seed: int, *, for_a_case: bool = False) -> None:
        self.style = style
        self.sizes: dict[str, Any] = {}
        """The sizes, and the inputs made so far, by name."""
        self._random = random.Random(f"{style} {seed}").random
        self._reach = self.choice(["small"] * 11 + ["medium"] * 3 + ["limits"] * 6)
        self._exponent_share = self._random()
        self._labels = self.shuffled(_WORDS if self.chance(0.4) else _INTEGER_LABELS)
        self._label_count = self.choice([1, 2, 2, 2, 3, 3, 4, 5])
        self._words = self.shuffled(_WORDS)
        self._word_count = self.choice([1, 2, 3, 4, 6, 10])
        self._rows: dict[tuple[float, float, int], list[Any]] = {}
        self._centres: dict[int, tuple[float, int]] = {}
        self._extra_lengths = [1, 1, 2] if for_a_case else [0, 1, 1, 2] * style.startswith("tiny")
        if style == "labels":
            self._labels = self.shuffled(_ODD_WORDS if self.chance(0.5) else _ODD_INTEGER_LABELS)
            self._label_count = self.integer(2, 12)

    def chance(self, probability: float) -> bool:
        return self._random() < probability

    def integer(self, low: int, high: int) -> int:
        return low + int(self._random() * (high - low + 1))

    def choice(self, items: Sequence[T]) -> T:
        return items[self.integer(0, len(items) - 1)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())

    def size(self, low: int, high: int) -> int:
        """Mostly near `low`, so that a learner can read the input, and sometimes at a limit."""
        if self._extra_lengths:
            return min(high, low + self.choice(self._extra_lengths))
        small = min(high, low + self.choice([0, 1, 1, 2, 2, 2, 3, 3, 4, 5]))
        if self._reach == "medium":
            return self.integer(low, self.integer(small, high))
        return self.choice([low, high, high, small, small]) if self._reach == "limits" else small

    def setting(self, low: float, high: float) -> float:
        """A rate, a threshold or the like, whatever the style of the data."""
        usual = [value for value in _USUAL_SETTINGS if low <= value <= high]
        if self.chance(0.25) or not usual:
            return self.choice([low, high])
        if self.chance(0.65):
            return self.choice(usual)
        exponent = self.integer(_exponent_of(low or high / 1e6), _exponent_of(high))
        return min(max(_decimal(self.integer(1, 9), exponent), low), high)

    def numbers(self, low: float, high: float) -> Source:
        """A function that gives numbers from `low` to `high`, in this input's style."""
        is_one_style = self.style in (*_SINGLE_STYLES, "together", "labels")
        style = self.style if is_one_style else self.choice(_SINGLE_STYLES)
        if self.style in ("blend", "tiny blend"):
            style = self.choice([*_EVEN_STYLES, "unit", "wide", "ties", "sparse", "bounds"])
        elif self.style in (*_EVEN_STYLES, *_READABLE_STYLES):
            style = self.style
        if style in (*_EVEN_STYLES, *_READABLE_STYLES):
            return self._even_numbers(style, low, high)
        unbounded = self._unbounded_numbers(style, low, high)
        share_of_integers = {"ties": self.choice([0, 1, 1]), "integers": 1, "plain": 0}.get(
            style, self.choice([0, 0.5, 0.5, 1])
        )

        def number() -> float:
            value = unbounded()
            value = min(max(value if low <= value <= high else -value, low), high)
            is_whole = value % 1 == 0 and abs(value) <= _LARGEST_INTEGER
            return int(value) if is_whole and self.chance(share_of_integers) else value + 0.0

        return number

    def _even_numbers(self, style: str, low: float, high: float) -> Source:
        """Spread evenly over a part of the range, in steps that keep them short."""
        centre, reach = min(max(0, low), high), min(2, high - low)
        if style == "wide":
            reach = min(high - low, _LARGEST_INTEGER)
        elif style == "small":
            reach = _decimal(1, _exponent_of(reach) - self.integer(1, 3))
        elif style == "offset":
            centre = self.choice([low, high, low + (high - low) * self._random()])
            reach = min(1, (high - low) / 4)
        start, end = max(low, centre - reach), min(high, centre + reach)
        places = (2 if style in _EVEN_STYLES else 1) - _exponent_of(end - start)

        def number() -> float:
            value = start + (end - start) * self._random()
            halves = round(2 * value) / 2 if style == "tiny" and end - start >= 2 else value
            return min(max(round(halves, places), low), high) + 0.0

        return number

    def _unbounded_numbers(self, style: str, low: float, high: float) -> Source:
        steps = self.choice([1, 2, 4, 10, 100] if high - low > 2 else [2, 4, 10, 100])
        reach = max(1, min(4, int(high - low)))
        top = _exponent_of(max(-low, high))
        # Half of the sizes come from the ordinary range, however wide the bounds are.
        share = self._exponent_share if self.style == style else self._random()
        ceiling = min(top, 6) if self.chance(0.5) else top
        exponent = _SMALLEST_EXPONENT + int(share * (ceiling - _SMALLEST_EXPONENT + 1))

        def short() -> float:
            return self.integer(-reach * steps, reach * steps) / steps

        def sized(exponent: int) -> float:
            digits = (
                999 if exponent < top else int(min(999, max(-low, high) / _decimal(1, top - 2)))
            )
            return _decimal(self.integer(-digits, digits), exponent - 2)

        match style:
            case "ties":
                return lambda: self.integer(-1, 1)
            case "mixed":
                return lambda: round(short()) if self.chance(0.5) else short()
            case "integers":
                whole = self.integer(0, max(0, min(top, 12)))
                return lambda: round(sized(whole))
            case "sparse":
                return lambda: 0 if self.chance(0.6) else short()
            case "scale":
                return lambda: sized(exponent)
            case "spread":
                return lambda: sized(self.integer(_SMALLEST_EXPONENT, ceiling))
            case "close":
                exponent = self.integer(min(-1, ceiling), ceiling)
                base, gap = sized(exponent), exponent - self.integer(3, 10)
                return lambda: float(f"{base + _decimal(self.integer(-3, 3), gap):.12g}")
            case "together":
                exponent = ceiling - self.integer(0, 2)
                centre = (sized(exponent), exponent - self.integer(5, 9))
                base, gap = self._centres.setdefault(top, centre)
                return lambda: float(f"{base + _decimal(self.integer(-9, 9), gap):.13g}")
            case "bounds":
                return lambda: self.choice([low, high, 0])
            case "low" | "high":
                end, inwards = (low, 1) if style == "low" else (high, -1)
                width = self.choice([0, 1, 1, 1]) * min(1, (high - low) / 4)
                return lambda: float(f"{end + inwards * width * abs(short()):.12g}")
        return short

    def make(self, spec: Spec) -> Any:
        if shapes := spec["shapes"]:
            return {key: self.make(spec | {"shape": shapes[key], "shapes": {}}) for key in shapes}
        shape = spec["shape"]
        if not shape and spec["type"] in ("number", "integer") and not spec["values"]:
            low, high = self._bounds(spec)
            if spec["type"] == "integer":
                return self.size(low, high)
            if low >= 0:
                return self.setting(low, high)
        sources = [self._items(spec) for _ in range(8 if self.style == "by_column" else 1)]
        value = self._nested(spec, shape, sources if len(shape) > 1 else sources[:1])
        if len(shape) == 2 and not (spec["distinct"] or isinstance(shape[1], list)):
            self._add_structure(spec, value)
        elif len(shape) == 1 and not spec["parts"] and self.chance(0.08) and None not in value:
            value.sort()
        return dict(zip(self._distinct_words(), value, strict=False)) if spec["keyed"] else value

    def _nested(self, spec: Spec, shape: list[Any], sources: list[Source]) -> Any:
        if not shape:
            return sources[0]()
        if isinstance(shape[0], list):
            length = self.size(*map(self._evaluate, shape[0]))
        else:
            length = self._evaluate(shape[0])
        if len(shape) > 1:
            return [self._nested(spec, shape[1:], sources) for _ in range(length)]
        if spec["distinct"]:
            return self._distinct_items(spec, length)
        return [sources[column % len(sources)]() for column in range(length)]

    def _items(self, spec: Spec) -> Source:
        if spec["parts"]:
            return lambda: [self.make(part) for part in spec["parts"]]
        if spec["type"] == "other":
            return lambda: None
        if spec["type"] == "number" and not spec["values"]:
            return self.numbers(*self._bounds(spec))
        options = self._options(spec)
        if spec["shape"] and self.chance(0.2):
            options = [self.choice(options) for _ in range(self.integer(1, 2))]
        convert = float if spec["or_floats"] and self.chance(0.4) else lambda item: item
        return lambda: convert(self.choice(options))

    def _options(self, spec: Spec) -> Sequence[Any]:
        if spec["values"]:
            return list(spec["values"])
        if spec["type"] == "integer":
            low, high = self._bounds(spec)
            return range(low, high + 1)
        if spec["type"] == "label":
            return self._labels[: self._label_count]
        return self._words[: self._word_count]

    def _distinct_items(self, spec: Spec, length: int) -> list[Any]:
        if spec["type"] in ("label", "word"):
            return self.shuffled(
                (self._labels if spec["type"] == "label" else self._words)[:length]
            )
        options = self._options(spec)[:10_000]
        return self.shuffled(options[:length] if self.chance(0.2) else options)[:length]

    def _distinct_words(self) -> list[str]:
        return [word + "s" * round for round in range(100) for word in self._words]

    def _add_structure(self, spec: Spec, rows: list[list[Any]]) -> None:
        """What real tables have, and chance alone would seldom give."""
        if not rows or not rows[0]:
            return
        if self.chance(0.15):
            rows[self.integer(0, len(rows) - 1)] = list(self.choice(rows))
        if self.chance(0.1):
            column = self.integer(0, len(rows[0]) - 1)
            for row in rows:
                row[column] = rows[0][column]
        if spec["type"] == "number" and not spec["values"] and not spec["parts"]:
            low, high = self._bounds(spec)
            if low <= 0 <= high and self.chance(0.07):
                rows[self.integer(0, len(rows) - 1)] = [0] * len(rows[0])
            earlier = self._rows.setdefault((low, high, len(rows[0])), rows)
            if earlier is not rows and self.chance(0.2):
                rows[0] = list(self.choice(earlier))

    def _bounds(self, spec: Spec) -> tuple[Any, Any]:
        low, high, above, below = (
            self._evaluate(spec[k]) for k in ("min", "max", "above", "below")
        )
        gap = 1 if spec["type"] == "integer" else 1e-4
        if low is None:
            low = -_UNBOUNDED if above is None else above + gap
        if high is None:
            high = _UNBOUNDED if below is None else below - gap
        return low, high

    def _evaluate(self, bound: Any) -> Any:
        return evaluate(bound, self.sizes)


def make_input(
    domain: Spec, code: str, parameters: list[str], style: str, seed: int, pins: Spec | None = None
) -> Any:
    """`pins` are for a case: it has those sizes and inputs, and its other sizes are small."""
    sampler, pins = Sampler(style, seed, for_a_case=pins is not None), pins or {}
    for name, (low, high) in domain["sizes"].items():
        sampler.sizes[name] = pins[name] if name in pins else sampler.size(low, high)
    for name, spec in domain["inputs"].items():
        sampler.sizes[name] = pins[name] if name in pins else sampler.make(spec)
    args = [sampler.sizes[name] for name in parameters]
    adjust = names_defined_by(code).get("adjust")
    args = list(adjust(sampler, *args)) if adjust else args
    for name in domain.get("arrays", ()):
        shape = [evaluate(length, sampler.sizes) for length in domain["inputs"][name]["shape"]]
        if 0 in shape[:-1]:
            args[parameters.index(name)] = {"empty": shape}
    return _with_keys_shuffled(sampler, args) if style == "key_order" else args


def _with_keys_shuffled(sampler: Sampler, value: Any) -> Any:
    if isinstance(value, dict):
        return {k: _with_keys_shuffled(sampler, value[k]) for k in sampler.shuffled(list(value))}
    if isinstance(value, (list, tuple)):
        return [_with_keys_shuffled(sampler, item) for item in value]
    return value


def _decimal(digits: int, exponent: int) -> float:
    return float(f"{digits}e{exponent}")


def _exponent_of(number: float) -> int:
    return int(f"{math.fabs(number):e}".partition("e")[2])
