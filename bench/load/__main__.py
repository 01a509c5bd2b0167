"""Puts a hosted site on loopback under load and faults. Exits with 1 if a target is missed."""

import argparse
import os
import platform
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from bench.load.abuses import ABUSES
from bench.load.scenarios import SCENARIOS
from bench.load.trial import Figure, Trial
from bench.ways import use_default_settings
from tests.hosting.postgres import Postgres
from tests.hosting.site import Site

_DATABASES = ("sqlite", "postgres")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.load", description=__doc__)
    parser.add_argument("tests", nargs="*", help=f"default: {' '.join(SCENARIOS)}")
    parser.add_argument("--abuses", action="store_true", help="the tests of one visitor's abuses")
    parser.add_argument("--database", choices=_DATABASES, help="default: both")
    parser.add_argument("--scale", type=float, default=1, help="0.1 runs a tenth of each test")
    options = parser.parse_args()
    if unknown := set(options.tests) - SCENARIOS.keys():
        parser.error(f"there is no test {unknown.pop()}")
    if not 0 < options.scale <= 1:
        parser.error("--scale must be above 0 and at most 1")
    use_default_settings()
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"load {os.getloadavg()[0]:.1f}, Python {platform.python_version()}."
    )
    all_hold = True
    chosen = options.tests + [each.__name__ for each in ABUSES if options.abuses]
    for name in chosen or SCENARIOS:
        print(f"\n{name}: {SCENARIOS[name].__doc__}", flush=True)
        for database in [options.database] if options.database else _DATABASES:
            for holds, text in _run(name, database, options.scale):
                print(f"  {database:<10}{'holds' if holds else 'MISSED':<8}{text}", flush=True)
                all_hold &= holds
    return 0 if all_hold else 1


def _run(name: str, database: str, scale: float) -> list[Figure]:
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="mljudge-load-"))
        os.environ["MLJUDGE_DATA_DIR"] = folder
        postgres = stack.enter_context(Postgres(durable=True)) if database == "postgres" else None
        workers = 2 if name == "kills" else 1
        site = Site(Path(folder), postgres.url if postgres else None, workers=workers)
        return SCENARIOS[name](Trial(stack.enter_context(site), postgres, scale))


if __name__ == "__main__":
    sys.exit(main())
