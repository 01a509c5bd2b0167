"""The simplest judge there is: run the source, call the function, and answer in JSON.

Run as a script it is the baseline, and called in process it is the floor.
"""

import json
import sys
from typing import Any


def answer(request: str) -> str:
    source, function, cases = json.loads(request)
    namespace: dict[str, Any] = {}
    exec(source, namespace)
    values = [namespace[function](*args) for args in cases]
    return json.dumps(values, default=lambda array: array.tolist())


if __name__ == "__main__":
    print(answer(sys.stdin.read()))
