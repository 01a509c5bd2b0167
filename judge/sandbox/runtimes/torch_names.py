"""Which of PyTorch's names a ban covers.

PyTorch offers one idea under many names: `torch.layer_norm`, `F.layer_norm` and `nn.LayerNorm`, or
`torch.softmax` and `x.softmax`. A ban on any of them, or on NumPy's namesake, covers them all.
"""

import re
from functools import cache

_SPELLING = r"^native|(?<=.)(?:\dd|loss|cell|forward|backward|with(?:logits|indices))+$"
_PRODUCTS = ("mm", "mv", "bmm", "addmm", "addmv", "baddbmm", "linear", "rmatmul", "multidot")
# What else does the same, under a name that is no mere respelling.
_SYNONYMS = {
    "arraysplit": ("tensorsplit",),
    "autograd": ("backward", "func"),
    "binarycrossentropy": ("bce",),
    "dot": ("vdot",),
    "lstsq": ("pinv", "pinverse"),
    "matmul": _PRODUCTS,
    "multiheadattention": ("transformer", "transformerencoderlayer", "transformerdecoderlayer"),
    "norm": ("vectornorm",),
    "sigmoid": ("expit",),
    "softmax": ("softmin",),
}


def covers(ban: str, name: str) -> bool:
    package, *parts = name.split(".")
    return package == "torch" and not ideas_under(ban).isdisjoint(map(_idea_of, parts))


@cache
def ideas_under(ban: str) -> frozenset[str]:
    package, *parts = ban.split(".")
    if package not in ("numpy", "torch") or not parts:
        return frozenset()
    idea = _idea_of(parts[-1])
    return frozenset([idea, *_SYNONYMS.get(idea, ())])


def methods_by_idea(kind: type) -> dict[str, list[str]]:
    methods: dict[str, list[str]] = {}
    for name in dir(kind):
        if callable(getattr(kind, name)):
            methods.setdefault(_idea_of(name), []).append(name)
    return methods


def _idea_of(name: str) -> str:
    if name == "__init__":  # A constructor has nothing to do with `torch.nn.init`.
        return name
    return re.sub(_SPELLING, "", name.replace("_", "").lower())
