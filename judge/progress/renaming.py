"""Renames a module's global names, and leaves the rest of its text as it was written."""

import ast
import re
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress

from judge.progress.scopes import Mention, global_mentions


def rename_globals(code: str, new_names: Mapping[str, str]) -> str:
    tree = ast.parse(code)
    lines = code.encode().split(b"\n")  # Columns count bytes.
    edits = defaultdict(list)
    for statement in tree.body:
        for mention in global_mentions(statement):
            if new := new_names.get(mention.name):
                row, column = vars(mention.node)["lineno"] - 1, vars(mention.node)["col_offset"]
                edits[row].append((column, mention.name, _rename_node(mention, new)))
    for row, in_row in edits.items():
        for column, old, written in sorted(in_row, reverse=True):
            before, rest = lines[row][:column], lines[row][column:].decode(errors="replace")
            lines[row] = before + re.sub(rf"\b{old}\b", written, rest, count=1).encode()
    with suppress(SyntaxError, UnicodeError):
        edited = b"\n".join(lines).decode()
        if ast.dump(ast.parse(edited)) == ast.dump(tree):
            return edited
    # A few names have no exact position, as in an f-string. This loses only the comments.
    return ast.unparse(tree)


def _rename_node(mention: Mention, new: str) -> str:
    """Returns what to write in place of the old name."""
    match node := mention.node:
        case ast.alias(asname=None):
            node.asname = new
            return f"{mention.name} as {new}"
        case ast.alias():
            node.asname = new
        case ast.Name():
            node.id = new
        case ast.Global(names):
            node.names = [new if name == mention.name else name for name in names]
        case ast.MatchMapping():
            node.rest = new
        case _:
            vars(node)["name"] = new
    return new
