"""Times a pack of 1,000 problems against one of 70. Exits with 1 if it is over 3 times slower."""

import os
import shutil
import sys
import tempfile
from contextlib import ExitStack, closing
from functools import partial
from http.client import HTTPConnection
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from bench.timing import Work, interleave
from bench.ways import MLJUDGE, output_of, require, running_server, use_default_settings
from judge.paths import bundled_problems

_SMALL, _LARGE = 70, 1000
_LIMIT = 3
_ROUNDS = 9


def main() -> int:
    use_default_settings()
    with tempfile.TemporaryDirectory(prefix="mljudge-bench-") as scratch, ExitStack() as stack:
        os.environ["MLJUDGE_DATA_DIR"] = scratch
        rows: dict[str, list[Work]] = {"Second start": [], "List page": [], "mljudge list": []}
        for size in (_SMALL, _LARGE):
            option = f"--pack={_generate(Path(scratch, f'pack-{size}'), size)}"
            port = stack.enter_context(running_server(option))
            _list_page(port)
            rows["Second start"].append(partial(_start, option))
            rows["List page"].append(partial(_list_page, port))
            rows["mljudge list"].append(partial(_list, option))
        seconds = interleave([work for works in rows.values() for work in works], _ROUNDS)

    print(f"{'median ms':<16}{_SMALL:>8}{_LARGE:>8}{'ratio':>8}")
    ratios = []
    for label, works in rows.items():
        small, large = (median(seconds[work]) * 1000 for work in works)
        ratios.append(large / small)
        print(f"{label:<16}{small:>8.1f}{large:>8.1f}{ratios[-1]:>8.2f}")
    return 0 if max(ratios) <= _LIMIT else 1


def _generate(pack: Path, size: int) -> Path:
    originals = cycle(sorted(path.parent for path in bundled_problems().glob("*/tests.json")))
    for number, original in enumerate(islice(originals, size), 1):
        shutil.copytree(original, pack / f"{number}-copy-of-{original.name}-{number}")
    return pack


def _start(option: str) -> None:
    """From launch to the first list page, and stopped again."""
    with running_server(option) as port:
        _list_page(port)


def _list_page(port: int) -> None:
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", "/?page=1", headers={"accept-encoding": "gzip"})
        response = connection.getresponse()
        require(response.status == 200 and bool(response.read()), response.status)


def _list(option: str) -> None:
    output_of(MLJUDGE, "list", option)


if __name__ == "__main__":
    sys.exit(main())
