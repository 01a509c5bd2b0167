"""Which names a module defines and never uses, and which it uses and never defines."""

import ast
import builtins
from collections.abc import Iterator

Place = tuple[str, str]
"""A name, after the function that has it: "" for the module's own, and "." for an attribute."""


def unused_names(tree: ast.Module) -> set[Place]:
    unused = set()
    read_in = {statement: names_read_in(statement) for statement in tree.body}
    for statement in tree.body:
        # A helper that only calls itself is unused too.
        elsewhere = {
            name for other in tree.body if other is not statement for name in read_in[other]
        }
        unused |= {("", name) for name in names_set_by(statement) - elsewhere}
    for function in functions_in(tree):
        unused |= {
            (function.name, name) for name in names_bound_in(function.args, *function.body)
        } - {(function.name, name) for name in names_read_in(function)}
    attributes = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute)]
    classes = (node for node in tree.body if isinstance(node, ast.ClassDef))
    members = {method.name for each in classes for method in functions_in(each)}
    members |= {node.attr for node in attributes if isinstance(node.ctx, ast.Store)}
    members -= {node.attr for node in attributes if isinstance(node.ctx, ast.Load)}
    unused |= {(".", name) for name in members}
    return {place for place in unused if place[1] not in ("_", "self", "annotations")}


def undefined_names(tree: ast.Module) -> set[str]:
    known = {*vars(builtins), *(name for each in tree.body for name in names_set_by(each))}
    return {
        name for each in tree.body for name in names_read_in(each) - names_bound_in(each) - known
    }


def functions_in(node: ast.AST) -> Iterator[ast.FunctionDef]:
    """Outer ones first."""
    return (each for each in ast.walk(node) if isinstance(each, ast.FunctionDef))


def names_set_by(statement: ast.stmt) -> set[str]:
    """In the scope that it stands in."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    if isinstance(statement, ast.Assign):
        return names_bound_in(*statement.targets)
    return names_bound_in(statement.target if isinstance(statement, ast.AnnAssign) else statement)


def names_read_in(node: ast.AST) -> set[str]:
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Load)}


def names_bound_in(*nodes: ast.AST) -> set[str]:
    bound = set()
    for each in (each for node in nodes for each in ast.walk(node)):
        match each:
            case ast.Name(name, ast.Store()) | ast.arg(name) | ast.ExceptHandler(name=str(name)):
                bound.add(name)
            case ast.FunctionDef(name) | ast.ClassDef(name):
                bound.add(name)
            case ast.alias(name, alias):
                bound.add(alias or name.partition(".")[0])
    return bound
