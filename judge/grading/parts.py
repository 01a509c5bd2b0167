"""The parts of an answer, by the names that the statement gives them."""

import json
from typing import Any

from judge.grading.compare import Path
from judge.models.problem import Problem


def named_parts(problem: Problem, answer: Any) -> dict[str, Any]:
    """Empty if the problem names no parts, or if this answer doesn't have just those."""
    if problem.parts:
        fits = isinstance(answer, list) and len(answer) == len(problem.parts)
        return dict(zip(problem.parts, answer, strict=True)) if fits else {}
    if len(problem.results) == 1:
        return {problem.results[0]: answer}
    keys = problem.results or problem.answer_keys
    fits = isinstance(answer, dict) and answer.keys() == set(keys)
    return {key: answer[key] for key in keys} if fits else {}


def part_at(problem: Problem, answer: Any, path: Path) -> tuple[str, Path]:
    """The name of the part that a path leads into, or "", and the rest of the path."""
    names = list(named_parts(problem, answer))
    if len(problem.results) == 1:
        return names[0], path
    if not (names and path):
        return "", path
    return names[path[0]] if problem.parts else path[0], path[1:]


def subscripts(path: Path) -> str:
    """As Python writes them: `["W1"][0]`."""
    keys = (json.dumps(k, ensure_ascii=False) if isinstance(k, str) else repr(k) for k in path)
    return "".join(f"[{key if len(key) <= 60 else key[:57] + '...'}]" for key in keys)
