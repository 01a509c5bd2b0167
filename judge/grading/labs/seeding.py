"""Runs in the learner's child before their code, so that the same code gets the same score."""

import random
import sys

import numpy as np


def seed_everything(seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed)
    if torch := sys.modules.get("torch"):
        torch.manual_seed(seed)

    # A generator that is made with no seed would take one from the system.
    seeds, seed_python = random.Random(seed + 1), random.Random.seed

    def seed_by_default(self: random.Random, a: int | None = None, version: int = 2) -> None:
        seed_python(self, seeds.getrandbits(64) if a is None else a, version)

    vars(np.random.bit_generator)["randbits"] = seeds.getrandbits
    random.Random.seed = seed_by_default  # type: ignore[method-assign, assignment]
