from typing import Any

Label = int | str


def leaf_label(node: dict[str, Any], row: list[float]) -> Label:
    while "label" not in node:
        goes_left = row[node["feature"]] <= node["threshold"]
        node = node["left"] if goes_left else node["right"]
    label: Label = node["label"]
    return label


def tree_predict(tree: dict[str, Any], X: list[list[float]]) -> list[Label]:
    """Return the tree's label for each row of X."""
    return [leaf_label(tree, row) for row in X]
