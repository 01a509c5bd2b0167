def matrix_vector_product(A: list[list[float]], v: list[float]) -> list[float] | None:
    """Return A times v, or None if their sizes do not fit."""
    if len(A[0]) != len(v):
        return None
    return [sum(a * x for a, x in zip(row, v)) for row in A]
