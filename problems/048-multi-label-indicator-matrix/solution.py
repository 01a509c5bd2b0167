Label = int | str


def to_indicator(label_lists: list[list[Label]]) -> tuple[list[Label], list[list[int]]]:
    """Return the sorted classes, and a row of zeros and ones for each example."""
    classes = sorted({label for labels in label_lists for label in labels})
    matrix = [[int(c in labels) for c in classes] for labels in label_lists]
    return classes, matrix


def from_indicator(matrix: list[list[int]], classes: list[Label]) -> list[list[Label]]:
    """Return the list of labels for each row of the matrix."""
    return [[c for c, flag in zip(classes, row) if flag == 1] for row in matrix]
