from __future__ import annotations

import math


class Value:
    def __init__(self, data: float) -> None:
        """Keep the number in self.data, and start self.grad at 0."""
        self.data = data
        self.grad = 0.0
        self.sources: list[tuple[Value, float]] = []

    def __add__(self, other: Value) -> Value:
        """Return a new Value for self + other."""
        return made_from([(self, 1), (other, 1)], self.data + other.data)

    def __sub__(self, other: Value) -> Value:
        """Return a new Value for self - other."""
        return made_from([(self, 1), (other, -1)], self.data - other.data)

    def __mul__(self, other: Value) -> Value:
        """Return a new Value for self * other."""
        return made_from([(self, other.data), (other, self.data)], self.data * other.data)

    def relu(self) -> Value:
        """Return a new Value for max(0, self)."""
        return made_from([(self, float(self.data > 0))], max(0, self.data))

    def tanh(self) -> Value:
        """Return a new Value for tanh(self)."""
        result = math.tanh(self.data)
        return made_from([(self, 1 - result**2)], result)

    def backward(self) -> None:
        """Set grad on this value and on every value that it was built from."""
        order: list[Value] = []
        add_after_sources(self, order)
        self.grad = 1.0
        for node in reversed(order):
            for source, slope in node.sources:
                source.grad += slope * node.grad


def made_from(sources: list[tuple[Value, float]], data: float) -> Value:
    """A value that remembers its operands, and its slope for each."""
    value = Value(data)
    value.sources = sources
    return value


def add_after_sources(node: Value, order: list[Value]) -> None:
    if node not in order:
        for source, _ in node.sources:
            add_after_sources(source, order)
        order.append(node)
