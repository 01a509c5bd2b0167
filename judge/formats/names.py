"""The names in a piece of Python."""

import ast


def names_in(node: ast.AST, context: type[ast.expr_context]) -> set[str]:
    """Those that it reads, for `ast.Load`, or assigns, for `ast.Store`."""
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and type(n.ctx) is context}
