"""Compile the problem folders into the catalog, and report every fault in one run."""

import argparse
import os
import sys
import tempfile

from judge.catalog.catalog import Catalog
from judge.catalog.plans import faults_in_plans
from judge.errors import UserError


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="validate, and keep nothing")
    parser.add_argument("--pack", action="append", default=[], metavar="DIR", help="other problems")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if options.check:
            os.environ["MLJUDGE_DATA_DIR"] = scratch
        try:
            catalog = Catalog(options.pack)
        except UserError as error:
            parser.error(str(error))
        faults, problems = catalog.faults() + faults_in_plans(catalog), catalog.summaries()
    for fault in faults:
        print(fault, file=sys.stderr)
    print(f"Problems compiled: {len(problems)}. Faults: {len(faults)}.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
