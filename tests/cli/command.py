import sysconfig
from pathlib import Path

COMMAND = Path(sysconfig.get_path("scripts"), "mljudge")

RIGHT = "def double(values):\n    return [2 * v for v in values]\n"
WRONG = "def double(values):\n    return [3 * v for v in values]\n"
WRONG_ON_NEGATIVES = "def double(values):\n    return [2 * abs(v) for v in values]\n"


def saved(code, name="mine.py"):
    Path(name).write_bytes(code if isinstance(code, bytes) else code.encode())
    return name
