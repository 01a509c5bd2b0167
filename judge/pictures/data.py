"""The seeded generators. They know nothing of a problem, so no picture holds a hidden case."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any, Literal

from pydantic import Field

from judge.model import Model

Point = tuple[float, float]


class Data(Model):
    shape: Literal[
        "blobs", "moons", "rings", "xor", "cloud", "outliers", "line", "wave", "image", "boxes"
    ]
    count: int = Field(default=60, ge=4, le=300)
    classes: int = Field(default=2, ge=1, le=6)
    noise: float = Field(default=1, ge=0, le=5)

    def adjusted(self, values: Mapping[str, Any]) -> "Data":
        """A control that is named after an option sets it."""
        return Data(**{name: values.get(name, value) for name, value in self})

    def generate(self, seed: int) -> dict[str, Any]:
        """The names that a picture's steps see, with their values."""
        random = Random(seed)
        match self.shape:
            case "line" | "wave":
                return _regression(self, random)
            case "image":
                return _image(self, random)
            case "boxes":
                return _boxes(self, random)
            case "blobs":
                place = _blobs(self, random)
            case "cloud" | "outliers":
                place = _cloud(self, random)
            case shape:
                around = {"moons": _moons, "rings": _rings, "xor": _xor}[shape]
                place = partial(around, noise=self.noise, random=random)
        # Classes take turns, so that any slice of the rows is a fair sample.
        labels = [row % self.classes for row in range(self.count)]
        if self.shape in ("moons", "xor"):
            labels = [row % 2 for row in range(self.count)]
        elif self.shape == "cloud":
            labels = [0] * self.count
        elif self.shape == "outliers":
            labels = [int(row % 12 == 11) for row in range(self.count)]
        return {"X": [_rounded(*place(label)) for label in labels], "y": labels}


def _blobs(data: Data, random: Random) -> Callable[[int], Point]:
    turn, radius = random.uniform(0, math.tau), 1.1 + 0.3 * data.classes
    # Off the origin, so that a forgotten bias shows.
    middle = _polar((0, 0), 0.8, turn + random.uniform(-0.8, 0.8))
    angles = [turn + math.tau * k / data.classes for k in range(data.classes)]
    spreads = [random.uniform(0.55, 0.9) * data.noise for _ in angles]
    return lambda k: _near(_polar(middle, radius, angles[k]), spreads[k], random)


def _moons(label: int, noise: float, random: Random) -> Point:
    centre = (1, 0.5) if label else (-1, -0.5)
    on_arc = _polar(centre, 2, random.uniform(0, math.pi) + math.pi * label)
    return _near(on_arc, 0.25 * noise, random)


def _rings(label: int, noise: float, random: Random) -> Point:
    on_ring = _polar((0, 0), 0.7 + 1.7 * label, random.uniform(0, math.tau))
    return _near(on_ring, 0.25 * noise, random)


def _xor(label: int, noise: float, random: Random) -> Point:
    side = random.choice((-1.4, 1.4))
    return _near((side, -side if label else side), 0.55 * noise, random)


def _cloud(data: Data, random: Random) -> Callable[[int], Point]:
    tilt = random.choice((-1, 1)) * random.uniform(0.3, 0.7)

    def place(label: int) -> Point:
        if label:
            return _polar((0, 0), random.uniform(3, 4.5), random.uniform(0, math.tau))
        return _near(_polar((0, 0), random.gauss(0, 1.4), tilt), 0.45 * data.noise, random)

    return place


def _regression(data: Data, random: Random) -> dict[str, Any]:
    slope = random.choice((-1, 1)) * random.uniform(0.6, 1.6)
    intercept, phase = random.uniform(1, 3), random.uniform(0, math.tau)

    def truth(x: float) -> float:
        return slope * x + intercept if data.shape == "line" else 2 * math.sin(1.5 * x + phase)

    xs = _rounded(*(random.uniform(-2, 4) for _ in range(data.count)))
    ys = _rounded(*(random.gauss(truth(x), 0.5 * data.noise) for x in xs))
    return {"X": [[x] for x in xs], "xs": xs, "y": ys}


def _image(data: Data, random: Random) -> dict[str, Any]:
    """A bright disc and a grey block: edges that run every way."""
    centre = random.uniform(4, 6), random.uniform(4, 11)
    left, top = random.randint(9, 11), random.randint(1, 7)

    def pixel(row: int, column: int) -> float:
        in_block = left <= column < left + 4 and top <= row < top + 8
        light = 1 if math.dist((column, row), centre) < 3.3 else 0.6 * in_block
        return min(1.0, max(0.0, random.gauss(light, 0.04 * data.noise)))

    return {"image": [_rounded(*(pixel(row, column) for column in range(16))) for row in range(16)]}


def _boxes(data: Data, random: Random) -> dict[str, Any]:
    """Several detections of each of `classes` things."""
    turn = random.uniform(0, math.tau)
    centres = [
        _polar((50, 50), 28, turn + math.tau * k / data.classes) for k in range(data.classes)
    ]
    boxes = []
    for row in range(data.count):
        x, y = _near(centres[row % data.classes], 3 * data.noise, random)
        across, down = random.uniform(11, 16), random.uniform(11, 16)
        boxes.append(_rounded(x - across, y - down, x + across, y + down))
    return {"boxes": boxes, "scores": _rounded(*(random.uniform(0.3, 1) for _ in boxes))}


def _polar(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def _near(point: Point, spread: float, random: Random) -> Point:
    return random.gauss(point[0], spread), random.gauss(point[1], spread)


def _rounded(*numbers: float) -> list[float]:
    return [round(number, 3) for number in numbers]
