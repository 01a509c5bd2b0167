from typing import Any

from sklearn.model_selection import KFold

from judge.verify.draw import Draw


def generate(draw: Draw) -> list[Any]:
    n = draw.count(2, 16)
    indices = draw.sample(range(n if draw.chance(0.6) else n + 8), n)
    return [indices, draw.randint(2, n)]


def oracle(indices: list[int], k: int) -> list[Any]:
    return [[[indices[i] for i in part] for part in split] for split in KFold(k).split(indices)]
