"""Joins code in a process of its own, since hostile code can stall or crash Python's parser."""

import json
import subprocess
import sys
from pathlib import Path

from judge.errors import UserError
from judge.progress.joining import Joined, join

MAX_CHARACTERS = 50_000  # A syntax tree takes up to a thousand times the room of its text.
_SECONDS = 10
_IMPORT_ROOT = Path(__file__).parents[2]


def join_in_process(code: str, earlier: str, function: str) -> Joined:
    if len(code) + len(earlier) > MAX_CHARACTERS:
        raise UserError(f"Code is joined only up to {MAX_CHARACTERS:,} characters in all.")
    try:
        child = subprocess.run(
            [sys.executable, "-E", "-S", "-m", __name__],
            input=json.dumps([code, earlier, function]).encode(),
            stdout=subprocess.PIPE,
            cwd=_IMPORT_ROOT,
            timeout=_SECONDS,
            check=True,
        )
    except subprocess.TimeoutExpired:
        raise UserError(f"The code could not be joined within {_SECONDS} s.") from None
    answer = json.loads(child.stdout)
    if "error" in answer:
        raise UserError(answer["error"])
    return Joined(**answer)


if __name__ == "__main__":
    try:
        json.dump(join(*json.load(sys.stdin))._asdict(), sys.stdout)
    except UserError as error:
        json.dump({"error": str(error)}, sys.stdout)
