"""Lays a value out in lines: matrices in columns, and the places that differ marked."""

import ast
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Piece(NamedTuple):
    text: str
    differs: bool = False


Line = list[Piece]
ValuePath = tuple[str, ...]

_BRACKETS: dict[type, tuple[str, str]] = {
    ast.List: ("[", "]"),
    ast.Tuple: ("(", ")"),
    ast.Dict: ("{", "}"),
}


def lay_out(
    text: str,
    differences: Iterable[Sequence[int | str]],
    width: int,
    *,
    exact: bool = False,
    is_tuple: bool = False,
    parts: Sequence[str] = (),
) -> list[Line]:
    """`text` is a value as Python writes it, and `differences` are paths into that value.

    A wide matrix loses digits, except where it differs, unless it is to be `exact`.
    `parts` are the names of a tuple's items.
    """
    try:
        value = ast.parse(text, mode="eval").body
    except (SyntaxError, ValueError):  # Cut short, or not plain data.
        return [[Piece(text)]]
    if is_tuple and isinstance(value, ast.List) and len(value.elts) > 1:
        value = ast.Tuple(value.elts)
    marked = {tuple(map(str, path)) for path in differences if path}
    is_named = isinstance(value, ast.Tuple) and len(value.elts) == len(parts)
    return _Layout(marked, exact).lines(value, (), width, parts if is_named else ())


class _Layout:
    def __init__(self, marked: set[ValuePath], exact: bool) -> None:
        self._marked = marked
        self._exact = exact

    def lines(
        self, node: ast.expr, place: ValuePath, width: int, names: Sequence[str] = ()
    ) -> list[Line]:
        children = _children(node, names)
        if not children:
            return [[Piece(ast.unparse(node), self._differs(place))]]
        if _is_matrix(node):
            rows = self._matrix_rows(node, place, width - 4)
        else:
            blocks = [
                _hang(label, self.lines(child, (*place, key), width - len(label) - 2))
                for key, label, child in children
            ]
            rows = _pack(blocks, width - 2)
        opening, closing = _BRACKETS[type(node)]
        is_tuple_of_one = isinstance(node, ast.Tuple) and len(children) == 1
        rows[-1].append(Piece("," * is_tuple_of_one + closing))
        return _hang(opening, rows)

    def _matrix_rows(self, node: ast.expr, place: ValuePath, width: int) -> list[Line]:
        cells = [[cell for _, _, cell in _children(row)] for _, _, row in _children(node)]
        texts = [[ast.unparse(cell) for cell in row] for row in cells]
        if not self._exact and sum(_column_widths(texts)) + 2 * len(texts[0]) > width:
            texts = [
                [
                    text if self._differs((*place, str(i), str(j))) else _fewer_digits(text)
                    for j, text in enumerate(row)
                ]
                for i, row in enumerate(texts)
            ]
        widths = _column_widths(texts)
        rows = []
        for i, row in enumerate(texts):
            line = [Piece("[")]
            for j, text in enumerate(row):
                line.append(Piece((", " if j else "") + " " * (widths[j] - len(text))))
                line.append(Piece(text, self._differs((*place, str(i), str(j)))))
            rows.append([*line, Piece("]," if i < len(texts) - 1 else "]")])
        return rows

    def _differs(self, place: ValuePath) -> bool:
        return any(place[: length + 1] in self._marked for length in range(len(place)))


def _children(node: ast.expr, names: Sequence[str] = ()) -> list[tuple[str, str, ast.expr]]:
    """Each item's step in a path, the text in front of it, and the item."""
    if isinstance(node, (ast.List, ast.Tuple)):
        return [(str(i), f"{names[i]}=" if names else "", item) for i, item in enumerate(node.elts)]
    if isinstance(node, ast.Dict):
        return [
            (str(getattr(key, "value", ast.unparse(key))), f"{ast.unparse(key)}: ", item)
            for key, item in zip(node.keys, node.values, strict=True)
            if key
        ]
    return []


def _is_matrix(node: ast.expr) -> bool:
    if not isinstance(node, ast.List):
        return False
    rows = [row.elts if isinstance(row, ast.List) else [] for row in node.elts]
    nested = any(isinstance(cell, (ast.List, ast.Dict)) for row in rows for cell in row)
    return len(rows) > 1 and all(row and len(row) == len(rows[0]) for row in rows) and not nested


def _column_widths(texts: list[list[str]]) -> list[int]:
    return [max(map(len, column)) for column in zip(*texts, strict=True)]


def _fewer_digits(text: str) -> str:
    is_float = re.fullmatch(r"-?\d+\.\d+(e[+-]\d+)?", text)
    return repr(float(f"{float(text):.8g}")) if is_float else text


def _hang(prefix: str, lines: list[Line]) -> list[Line]:
    return [[Piece(" " * len(prefix) if i else prefix), *line] for i, line in enumerate(lines)]


def _pack(blocks: list[list[Line]], width: int) -> list[Line]:
    """Join items with commas, as many on a line as fit. A tall item has its lines to itself."""
    lines = blocks[0]
    has_room = len(blocks[0]) == 1
    for block in blocks[1:]:
        length = sum(len(piece.text) for piece in lines[-1] + block[0])
        if has_room and len(block) == 1 and length + 2 <= width:
            lines[-1] += [Piece(", "), *block[0]]
        else:
            lines[-1].append(Piece(","))
            lines += block
        has_room = len(block) == 1
    return lines
