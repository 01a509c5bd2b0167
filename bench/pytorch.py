"""Times stored Submits in PyTorch against a cold import of it."""

import sys
from functools import partial
from statistics import median

from bench.timing import Work, interleave
from bench.ways import output_of, submit_over_http
from judge.catalog.catalog import Catalog

_SOFTMAX = """
import torch

def softmax(logits):
    z = torch.tensor(logits, dtype=torch.float64)
    weights = (z - z.max()).exp()
    return weights / weights.sum()
"""


def measure_torch(catalog: Catalog, port: int, rounds: int) -> dict[str, float]:
    """Each Submit's share of the import. That takes seconds, so there are fewer rounds."""
    attention = catalog.find("multi-head-attention")
    submits: dict[str, Work] = {
        "Softmax": partial(submit_over_http, port, "softmax", _SOFTMAX),
        "Attention": partial(submit_over_http, port, attention.slug, attention.references["torch"]),
    }

    def cold_import() -> None:
        output_of(sys.executable, "-c", "import torch")

    seconds = interleave([*submits.values(), cold_import], max(2, rounds // 6))
    labels = {work: f"{name} in PyTorch, over HTTP, stored" for name, work in submits.items()}
    for work, label in (labels | {cold_import: 'python -c "import torch"'}).items():
        print(f"{label:<40}{median(seconds[work]) * 1000:>8.1f}")
    return {n: median(seconds[work]) / median(seconds[cold_import]) for n, work in submits.items()}
