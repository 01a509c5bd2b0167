"""A number with its noun, for messages."""


def counted(number: float, one: str, many: str = "") -> str:
    """As in "1 row", "1,200 rows" and "2.5 points". Give `many` where an "s" does not make it."""
    figure = f"{number:,}" if isinstance(number, int) else f"{number:,.12g}"
    return f"{figure} {one if number == 1 else many or one + 's'}"
