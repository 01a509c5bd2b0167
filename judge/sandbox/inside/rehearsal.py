"""A dry run, so that a child takes its copy-on-write faults before a learner is waiting."""

import json
import os

from judge.sandbox.inside import runner
from judge.sandbox.inside.channel import Channel
from judge.sandbox.runtimes import NUMPY

_SOURCE = """
import math
import numpy as np

def rehearse(rows: list[list[float]], rate: float = 0.1) -> dict:
    '''Touches the paths that solutions usually take.'''
    x = np.asarray(rows, dtype=float)
    w = np.zeros(x.shape[1])
    for _ in range(2):
        z = np.exp(x @ w - np.max(x))
        w -= rate * x.T @ (z / z.sum()) / len(x)
    if w.size and np.argmax(w) >= 0:
        scaled = np.where(x > 0, (x - x.mean(axis=0)) / np.array(x).std(axis=0), np.log(z))
    return {"w": w.tolist(), "x": scaled, "s": sum(math.exp(v) ** 2 for v in sorted(rows[0]))}
"""
_PLAN = [["rehearse"], ["rows"], ["_result = rehearse(*_arguments)"], ["_result"], []]
_REQUESTS = [
    [_SOURCE, _PLAN, ["numpy.polyfit"], []],
    {"cases": [[[[1, 2.5], [0.25, -4]]]], "shown": True},
]
_SCRIPT = [json.dumps(request).encode() for request in _REQUESTS]


def rehearse() -> None:
    nowhere = os.open(os.devnull, os.O_WRONLY)
    runner.serve(Channel(_SCRIPT, nowhere), NUMPY)
    os.close(nowhere)
