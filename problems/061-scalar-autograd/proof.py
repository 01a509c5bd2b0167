import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from judge.verify.draw import Draw

STEP = 1e-60
OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "relu": lambda z: z * (z[0].real > 1e-80),
    "tanh": np.tanh,
}

SMALL_INPUTS = [
    [{"a": 0}, [["p", "relu", "a"]]],
    [{"a": 0.5}, [["p", "relu", "a"]]],
    [{"a": 800}, [["p", "tanh", "a"]]],
    [{"a": 400}, [["p", "+", "a", "a"], ["q", "tanh", "p"]]],
    [{"a": 2, "b": 2}, [["p", "*", "a", "b"]]],
    [{"a": 2}, [["p", "*", "a", "a"], ["q", "+", "p", "a"], ["r", "+", "p", "q"]]],
    [{"a": 2}, [["p", "*", "a", "a"], ["q", "+", "p", "a"], ["r", "+", "q", "p"]]],
    [{"a": 3}, [["p", "relu", "a"], ["q", "relu", "p"], ["r", "*", "q", "p"]]],
    [{"a": 3}, [["p", "relu", "a"], ["q", "relu", "p"], ["r", "*", "p", "q"]]],
    [{"a": 1}, [["p", "tanh", "a"], ["q", "+", "p", "p"]]],
    [{"a": 2}, [["p", "relu", "a"], ["q", "*", "p", "a"]]],
]


def generate(draw: Draw) -> list[Any]:
    variables = {name: draw.number(2) for name in "abc"[: draw.count(1, 3)]}
    names, program = list(variables), []
    for name in "pqrstu"[: draw.count(1, 6) + (draw.size < 3)]:
        symbol = draw.choice(["+", "-", "*", "*", "relu", "tanh"])
        operands = [names[-1] if draw.chance(0.8) else draw.choice(names)]
        if symbol in "+-*":
            operands.insert(draw.randint(0, 1), draw.choice(names))
        program.append([name, symbol, *operands])
        names.append(name)
    return [variables, program]


def oracle(variables: dict[str, float], program: list[list[str]]) -> dict[str, Any]:
    """Forwards only: each name takes a tiny imaginary step in a lane of its own.

    Lane 0 takes no step, and holds the data.
    """
    names = [*variables, *(line[0] for line in program)]
    steps = dict(zip(names, 1j * STEP * np.eye(len(names) + 1)[1:]))
    lanes = {name: number + steps[name] for name, number in variables.items()}
    for name, symbol, *operands in program:
        lanes[name] = OPERATIONS[symbol](*(lanes[o] for o in operands)) + steps[name]
    return {
        "data": {name: float(lanes[name][0].real) for name in names},
        "grad": dict(zip(names, (lanes[names[-1]][1:].imag / STEP).tolist())),
    }
