"""The kind that draws nested dicts as a tree."""

from collections.abc import Iterator
from itertools import islice
from string import Template
from typing import Any, Literal

from judge.models.problem import Text
from judge.pictures import shapes
from judge.pictures.fields import Expression
from judge.pictures.plot import Plot, PlotContent, Values
from judge.pictures.shapes import NotDrawable

_MAX_NODES = 127

Node = dict[str, Any]


class Tree(Plot):
    kind: Literal["tree"]
    root: Expression
    split: Text = "x[$feature] ≤ $threshold"
    leaf: Text = "$label"
    branches: dict[str, str] | Text = {"left": "yes", "right": "no"}
    """The keys of a node's children with a word for each, or the key of a dict of children."""

    def read(self, values: Values, given: Values) -> PlotContent:
        nodes = list(islice(self._nodes(values["root"], 0, ""), _MAX_NODES + 1))
        if len(nodes) > _MAX_NODES:
            raise NotDrawable(f"The tree has more than {_MAX_NODES} nodes: too many to draw.")
        return PlotContent({"nodes": nodes}, " ".join(map(_describe, nodes)))

    def _nodes(self, node: Any, depth: int, branch: str) -> Iterator[Node]:
        """Each node before its children."""
        if not isinstance(node, dict):
            raise NotDrawable(f"A node: expected a dict, but got {shapes.describe(node)}.")
        children = self._children(node)
        template = Template(self.split if children else self.leaf)
        words = {
            key: shapes.text(_entry(node, key), f'A node\'s "{key}"', digits=3)
            for key in template.get_identifiers()
        }
        text = template.safe_substitute(words)
        yield {"text": text, "depth": depth, "branch": branch, "is_leaf": not children}
        for word, child in children:
            yield from self._nodes(child, depth + 1, word)

    def _children(self, node: Node) -> list[tuple[str, Any]]:
        if isinstance(self.branches, dict):
            if all(node.get(key) is None for key in self.branches):
                return []
            return [(word, _entry(node, key)) for key, word in self.branches.items()]
        if not isinstance(children := node.get(self.branches, {}), dict):
            got = shapes.describe(children)
            raise NotDrawable(f'A node\'s "{self.branches}": expected a dict, but got {got}.')
        # Sorted, because the order of a dict's keys is no part of an answer.
        keys = shapes.items(list(children), "A node's branches", most=_MAX_NODES)
        words = {key: shapes.text(key, "A branch") for key in keys}
        keys.sort(key=lambda key: (isinstance(key, str), key))
        return [(words[key], children[key]) for key in keys]


def _entry(node: Node, key: str) -> Any:
    if key not in node:
        raise NotDrawable(f'A node has no "{key}".')
    return node[key]


def _describe(node: Node) -> str:
    place = f"Level {node['depth']}, {node['branch']}" if node["depth"] else "Root"
    return f"{place}: {'the leaf ' if node['is_leaf'] else ''}{node['text']}."
