"""Which of the worked solution's steps each one takes its values from."""

import ast
from collections import defaultdict

from judge.explain.recording import Recording


def sources_of(recording: Recording, source: str) -> list[set[int]]:
    """For each step, the earlier ones that set what it reads, or what decides that it runs."""
    reads: dict[int, set[str]] = defaultdict(set)
    _find_reads(ast.parse(source), set(), reads)
    steps = recording.steps
    sources: list[set[int]] = [set() for _ in steps]
    # A variable belongs to a call. An attribute, whatever its object, belongs to none.
    setters: dict[tuple[int | None, str], int] = {}
    calls_made: dict[int, list[int]] = defaultdict(list)
    for index, step in enumerate(steps):
        calls = [scope for scope in recording.scopes_of(index) if steps[scope].kind == "call"]
        if step.kind != "call":
            for name in reads[step.line]:
                found = (setters[call, name] for call in [*calls, None] if (call, name) in setters)
                if (setter := next(found, None)) is not None:
                    sources[index].add(setter)
            # A line's step comes after those of the calls that it makes.
            made = calls_made.pop(calls[0], [])
            for call in made:
                sources[call] = set(sources[index])
            sources[index] |= {setters.get((call, "return"), call) for call in made}
        elif len(calls) > 1:
            calls_made[calls[1]].append(index)
        for value in step.values:
            _, dot, attribute = value.name.partition(".")
            if not dot:
                setters[calls[0], value.name] = index
            elif step.kind == "line":
                setters[None, f".{attribute}"] = index
    return sources


def _find_reads(node: ast.AST, around: set[str], reads: dict[int, set[str]]) -> None:
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.stmt) and not isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        parts = [n for child in children if isinstance(child, ast.expr) for n in ast.walk(child)]
        around = around | {
            part.id if isinstance(part, ast.Name) else f".{part.attr}"
            for part in parts
            if isinstance(part, (ast.Name, ast.Attribute))
            and (isinstance(part.ctx, ast.Load) or isinstance(node, ast.AugAssign))
        }
        reads[node.lineno] |= around
    for child in children:
        if not isinstance(child, ast.expr):
            _find_reads(child, around, reads)
