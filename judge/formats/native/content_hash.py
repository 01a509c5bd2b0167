"""The hash that stored verdicts carry. Its text must never change."""

import json
import math
from decimal import Decimal
from typing import Any

from judge.model import digest
from judge.models.problem import Cases, ProblemSettings

_RULES = {
    *("function", "banned", "tolerance", "time_limit"),
    *("inputs", "steps", "results", "arrays", "allowed", "leeway"),
    *("dtypes", "unchanged", "random", "libraries"),
}


def content_hash_of(settings: ProblemSettings, cases: Cases, *extras: str | None) -> str:
    # Axes that only earn a mark change no verdict.
    rules = _RULES | {"vectorise"} if settings.must_vectorise else _RULES
    return digest(
        _as_json(settings.model_dump(include=rules, exclude_defaults=True)),
        _as_json(cases.model_dump(include={"examples", "hidden"}, exclude_defaults=True)),
        *filter(None, extras),
    )


def _as_json(value: Any) -> str:
    """Written here, because each library, and each version of one, spells floats its own way."""
    match value:
        case float() if 1e-5 <= abs(value) < 1e-4:
            return f"{Decimal(repr(value)):f}"
        case float() if math.isfinite(value):
            return repr(value).replace("e-0", "e-")
        case list():
            return f"[{','.join(map(_as_json, value))}]"
        case dict():
            return f"{{{','.join(f'{_as_json(k)}:{_as_json(v)}' for k, v in value.items())}}}"
    return json.dumps(value, ensure_ascii=False)
