"""Learners' habits, planted in the reference one at a time. Most are right on typical input."""

import ast
from collections.abc import Iterator

from judge.verify import habit_helpers
from judge.verify.mutants import Mutant
from judge.verify.rewrite import Code, code_in, filled, head, parts_of, planted, with_helpers

# The place, the habit in words, and the nodes that change.
_Habit = tuple[Code, str, dict[Code, ast.AST]]

_CLOSE, _TINY = "take close numbers as equal", "take a tiny number as 0"
_EXPRESSIONS = [
    ("max(A)", "_bounded(max, max(A), -9999)", "a search that starts from -9999"),
    ("min(A)", "_bounded(min, min(A), 9999)", "a search that starts from 9999"),
    ("max(A, key=B)", "_search(max, A, B, -9999)", "a search that starts from -9999"),
    ("min(A, key=B)", "_search(min, A, B, 9999)", "a search that starts from 9999"),
    ("M.inf", "9999", "9999"),
    ("float('inf')", "9999", "9999"),
    ("float('-inf')", "-9999", "-9999"),
    ("A / B", "A / (B + 1e-8)", "add 1e-8 to the divisor"),
    ("M.sqrt(A)", "M.sqrt(A + 1e-8)", "add 1e-8 under the root"),
    *((f"M.{f}(A)", f"M.{f}(A + 1e-9)", "add 1e-9 to its argument") for f in ("log", "log2")),
    ("M.log(A)", "M.log(_clip(A, 1e-7, 1e308))", "clip its argument at 1e-7"),
    ("M.exp(A)", "M.exp(_clip(A, -30, 30))", "clip its argument at -30 and 30"),
    *(
        (f"A {sign} B", f"_snapped(A, B) {sign} B", _CLOSE)
        for sign in ("==", "!=", "<", "<=", ">", ">=")
    ),
    ("A or B", "_snapped(A, 0) or B", _TINY),
    ("A if B else C", "A if _snapped(B, 0) else C", _TINY),
    ("A is None", "not A", "a test of truth"),
    ("A is not None", "bool(A)", "a test of truth"),
    ("A in B", "_get(B, A)", "a test of the value's truth"),
    ("A not in B", "not _get(B, A)", "a test of the value's truth"),
    ("sum(A)", "sum(_typed_as_first(A))", "take its dtype from the first term"),
    ("M.array(A)", "M.array(_typed_as_first(A))", "take its dtype from the first value"),
    ("M.array(A, dtype=float)", "M.array(_typed_as_first(A))", "take its first value's dtype"),
    ("M.zeros(A)", "M.zeros(A, dtype='float32')", "float32"),
    ("M.zeros(A, dtype=int)", "M.zeros(A, dtype='int8')", "int8"),
    ("[[A] * B for _ in range(C)]", "[[A] * B] * C", "one row, repeated"),
]


def habits_of(source: str) -> list[Mutant]:
    tree = ast.parse(source)
    habits = [*_in_expressions(tree), *_shared_attributes(tree)]
    for function in code_in(tree):
        if isinstance(function, ast.FunctionDef):
            habits += [*_in_function(function, tree), *_in_loops(function)]
    mutants = {}
    for node, habit, changes in habits:
        changed = with_helpers(habit_helpers, planted(tree, changes))
        mutants[changed] = Mutant(node.lineno, f"`{head(node)}` to {habit}", changed)
    return sorted(mutants.values())


def blurs_a_boundary(habit: Mutant) -> bool:
    """Such code can be right on every input but those beside a jump in the answer."""
    return habit.change.endswith((_CLOSE, _TINY, "float32"))


def _in_expressions(tree: ast.Module) -> Iterator[_Habit]:
    for node in code_in(tree):
        for pattern, template, habit in _EXPRESSIONS:
            if (parts := parts_of(node, pattern)) and not _is_about_exact_values(node):
                yield node, habit, {node: filled(template, parts)}


def _is_about_exact_values(node: Code) -> bool:
    """No epsilon shows beside a length, a constant divisor or a string."""
    match node:
        case ast.BinOp(right=ast.Constant() | ast.Call(ast.Name("len"))):
            return True
        case ast.Compare(ast.Call(ast.Name("len"))) | ast.Compare(_, _, [ast.Constant(str())]):
            return True
    return False


def _in_function(function: ast.FunctionDef, tree: ast.Module) -> Iterator[_Habit]:
    names = [argument.arg for argument in function.args.args]
    for name, default in zip(reversed(names), reversed(function.args.defaults), strict=False):
        line = f"{name} = {name} or {ast.unparse(default)}"
        yield function, f"begin with `{line}`", _before(function.body[0], line)
    is_called = any(isinstance(n, ast.Name) and n.id == function.name for n in code_in(tree))
    if is_called or function.name.startswith("_") or names in ([], ["self"]):
        return  # The rest is for the functions that a case calls.
    line = f"[{', '.join(names)}] = _float32([{', '.join(names)}])"
    yield function, "read its input as float32", _before(function.body[0], line)
    if isinstance(last := function.body[-1], ast.Return) and last.value:
        yield last, "float32", {last.value: filled("_float32(A)", {"A": last.value})}
    once = [line for line in function.body if isinstance(line, ast.Assign | ast.AnnAssign)]
    for target, value in _assignments(ast.Module([*once], [])):
        if isinstance(target, ast.Name) and (shared := _global_for(value)):
            yield target, "a global that is never emptied", {value: ast.Name(shared)}


def _in_loops(function: ast.FunctionDef) -> Iterator[_Habit]:
    for loop in function.body:
        match loop:
            case ast.While(test):
                rounds = filled("A and next(_rounds, False)", {"A": test})
                capped = ast.While(rounds, loop.body, loop.orelse)
                counter = "_rounds = iter([True] * 100)"
                yield loop, "make at most 100 passes", {loop: _block(counter, capped)}
            case ast.For(iter=ast.Call(ast.Name("range")) as passes):
                yield loop, "make at most 100 passes", {passes: filled("A[:100]", {"A": passes})}
                if "len(" not in ast.unparse(passes):
                    yield from _early_stops(loop, function)


def _early_stops(loop: ast.For, function: ast.FunctionDef) -> Iterator[_Habit]:
    known = {ast.unparse(t) for t, _ in _assignments(function) if t.lineno < loop.lineno}
    known |= {argument.arg for argument in function.args.args}
    stored = [n for n in code_in(loop) if isinstance(getattr(n, "ctx", None), ast.Store)]
    changed = {ast.unparse(node).partition("[")[0] for node in stored}
    names = sorted(known & changed)
    stops = [(", ".join(names), 1e-4, "move by under 1e-4")] if names else []
    stops += [(name, 1e-300, "alone is unchanged") for name in names if len(names) > 1]
    for state, least, words in stops:
        stop = f"if _moved_under({least}, _before, [{state}]): break"
        body = _block(f"_before = _floats([{state}])", *loop.body, stop).body
        stopping = ast.For(loop.target, loop.iter, body, loop.orelse, lineno=loop.lineno)
        yield loop, f"stop once `{state}` {words}", {loop: stopping}
    # What a pass works out first is, as a rule, its errors or its gradient.
    if isinstance(first := loop.body[0], ast.Assign):
        errors = ast.unparse(first.targets[0])
        stop = f"if _all_below(0.01, {errors}): break"
        yield loop, f"stop once all of `{errors}` are below 0.01", {first: _block(first, stop)}


def _shared_attributes(tree: ast.Module) -> Iterator[_Habit]:
    """Each new list of an attribute is the same one, emptied: right for one object at a time."""
    habits: dict[str, _Habit] = {}
    for target, value in _assignments(tree):
        if isinstance(target, ast.Attribute) and (shared := _global_for(value)):
            *_, changes = habits.setdefault(target.attr, (target, "a class attribute", {}))
            changes[value] = filled(f"_emptied({shared})", {})
    yield from habits.values()


def _assignments(scope: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
    for node in code_in(scope):
        match node:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                yield from zip(targets, values, strict=False)
            case ast.Assign([target], value) | ast.AnnAssign(target, _, ast.expr() as value):
                yield target, value


def _global_for(value: ast.expr) -> str | None:
    return {"[]": "_global_list", "{}": "_global_dict"}.get(ast.unparse(value))


def _before(statement: ast.stmt, line: str) -> dict[Code, ast.AST]:
    return {statement: _block(line, statement)}


def _block(*lines: str | ast.stmt) -> ast.If:
    """Several statements in the place of one."""
    body = [ast.parse(line).body[0] if isinstance(line, str) else line for line in lines]
    return ast.If(ast.Constant(True), body, [])
