"""Times mljudge against a cold interpreter. Exits with 1 if a target is missed."""

import argparse
import os
import platform
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path
from statistics import median, quantiles

from bench.pytorch import measure_torch
from bench.timing import Work, interleave, reference_seconds
from bench.ways import SubmitCalls, Ways, running_server, use_default_settings
from judge.catalog.catalog import Catalog
from judge.sandbox.start import start_sandbox
from tests.hosting.softmax import PROBLEM, RIGHT


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("--rounds", type=int, default=40, help="default: %(default)s")
    if (rounds := parser.parse_args().rounds) < 2:
        parser.error("--rounds must be at least 2")
    use_default_settings()

    with tempfile.TemporaryDirectory(prefix="mljudge-bench-") as scratch:
        os.environ["MLJUDGE_DATA_DIR"] = scratch
        (solution_file := Path(scratch, "solution.py")).write_text(RIGHT)
        catalog = Catalog()
        with start_sandbox() as sandbox, running_server() as port:
            problem = catalog.find(PROBLEM)
            ways = Ways(problem, SubmitCalls(sandbox, problem), sandbox, port, solution_file)
            _print_conditions(ways, rounds)
            medians = _measure(ways, rounds)
            torch_ratios = measure_torch(catalog, port, rounds)
            references = reference_seconds(sandbox, catalog)

    baseline, import_numpy = medians[ways.baseline], medians[ways.import_numpy]
    targets = [
        ("Run / baseline", medians[ways.run] / baseline, 1 / 25),
        ("The judge's Submit / floor", medians[ways.judge] / medians[ways.floor], 2),
        ("Submit over HTTP / baseline", medians[ways.http] / baseline, 1 / 6),
        ("Wrong answer / baseline", medians[ways.wrong_answer] / baseline, 1 / 2),
        ("mljudge submit / import numpy", medians[ways.command] / import_numpy, 4),
        *((f"{name} / import torch", ratio, 1 / 20) for name, ratio in torch_ratios.items()),
        ("Slowest reference / 0.3 s", references[0][0] / 0.3, 1),
    ]
    print(f"\n{'':<38}{'ratio':>10}{'at most':>10}")
    for label, ratio, limit in targets:
        outcome = "holds" if ratio <= limit else "MISSED"
        print(f"{label:<38}{_as_ratio(ratio):>10}{_as_ratio(limit):>10}  {outcome}")
    slowest = ", ".join(f"{slug} {seconds:.2f} s" for seconds, slug in references[:5])
    print(f"\nThe slowest references: {slowest}.")
    return 0 if all(ratio <= limit for _, ratio, limit in targets) else 1


def _print_conditions(ways: Ways, rounds: int) -> None:
    cases = len(ways.calls.expected)
    print(f"A NumPy solution of {PROBLEM}, {cases} calls, {rounds} interleaved rounds.")
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"load {os.getloadavg()[0]:.1f}, "
        f"Python {platform.python_version()}, NumPy {version('numpy')}.",
        flush=True,
    )


def _measure(ways: Ways, rounds: int) -> dict[Work, float]:
    labels: dict[Work, str] = {
        ways.floor: "Floor: the same calls in process",
        ways.run: "The judge's Run",
        ways.judge: "The judge's Submit",
        ways.wrong_answer: "Wrong answer, with all its feedback",
        ways.http: "Submit over HTTP, stored",
        ways.baseline: "Baseline: cold python -I, no sandbox",
        ways.import_numpy: 'python -c "import numpy"',
        ways.command: "mljudge submit, the whole process",
    }
    seconds = interleave(list(labels), rounds)
    print(f"\n{'':<38}{'median ms':>10}{'p90 ms':>10}")
    for work, label in labels.items():
        ninetieth = quantiles(seconds[work], n=10, method="inclusive")[-1]
        print(f"{label:<38}{median(seconds[work]) * 1000:>10.1f}{ninetieth * 1000:>10.1f}")
    return {work: median(samples) for work, samples in seconds.items()}


def _as_ratio(ratio: float) -> str:
    return f"{ratio:.3g}x" if ratio >= 1 else f"1/{round(1 / ratio, 1):g}"


if __name__ == "__main__":
    sys.exit(main())
