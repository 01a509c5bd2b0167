"""Source text and its tree, and edits that keep the rest of the text as it was."""

import ast
from itertools import accumulate
from typing import NamedTuple

Node = ast.expr | ast.stmt | ast.keyword
Splice = tuple[int, int, str]
"""The start and end of some text, and what takes its place."""

_ATOMS = (ast.Name, ast.Attribute, ast.Call, ast.Subscript, ast.List, ast.ListComp, ast.Constant)
_NOT_IN_BRACKETS = (ast.Slice, ast.Starred)


class Edit(NamedTuple):
    cost: float
    """The lower, the likelier that it mends a person's mistake."""
    splices: list[Splice]


class Code:
    def __init__(self, source: str) -> None:
        self.source = source
        self.tree = ast.parse(source)
        self.lines = source.split("\n")
        self.line_starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.parent = {
            child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)
        }

    def span(self, node: Node) -> tuple[int, int]:
        assert node.end_lineno and node.end_col_offset is not None
        start = self._offset(node.lineno, node.col_offset)
        return start, self._offset(node.end_lineno, node.end_col_offset)

    def text(self, node: Node) -> str:
        return self.source[slice(*self.span(node))]

    def operand(self, node: ast.expr) -> str:
        """Its text, safe to put beside any operator."""
        is_safe = isinstance(node, _ATOMS + _NOT_IN_BRACKETS) and not self.text(node).isdigit()
        return self.text(node) if is_safe else f"({self.text(node)})"

    def replacing(self, node: Node, text: str) -> Splice:
        return (*self.span(node), text if isinstance(node, ast.stmt) else f"({text})")

    def _offset(self, line: int, column: int) -> int:
        """The parser counts columns in bytes."""
        return self.line_starts[line - 1] + len(self.lines[line - 1].encode()[:column].decode())


def spliced(source: str, splices: list[Splice]) -> str:
    for start, end, text in sorted(splices, reverse=True):
        source = source[:start] + text + source[end:]
    return source


def within(code: Code, whole: Node, changes: dict[ast.expr, str]) -> str:
    """The text of a node, with other text in place of some of its parts."""
    start = code.span(whole)[0]
    spans = {code.span(part): text for part, text in changes.items()}
    return spliced(code.text(whole), [(a - start, b - start, new) for (a, b), new in spans.items()])


def swapped(code: Code, whole: Node, first: ast.expr, second: ast.expr) -> str:
    return within(code, whole, {first: code.text(second), second: code.text(first)})
