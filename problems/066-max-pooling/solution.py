def max_pool(image: list[list[float]], size: int, stride: int) -> list[list[float]]:
    """Return the maximum of each window, as a list of rows."""

    def window(top: int, left: int) -> list[float]:
        return [value for row in image[top : top + size] for value in row[left : left + size]]

    def starts(length: int) -> range:
        return range(0, length - size + 1, stride)

    tops, lefts = starts(len(image)), starts(len(image[0]))
    return [[max(window(top, left)) for left in lefts] for top in tops]
