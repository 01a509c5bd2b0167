def pad(image: list[list[float]], padding: int) -> list[list[float]]:
    margin = [0.0] * padding
    rows = [margin + row + margin for row in image]
    blank = [[0.0] * (len(image[0]) + 2 * padding)] * padding
    return blank + rows + blank


def conv2d(
    image: list[list[float]], kernel: list[list[float]], stride: int, padding: int
) -> list[list[float]]:
    """Return the kernel's response at each position, as a list of rows."""
    padded = pad(image, padding)

    def response(top: int, left: int) -> float:
        return sum(
            weight * padded[top + u][left + v]
            for u, weights in enumerate(kernel)
            for v, weight in enumerate(weights)
        )

    tops = range(0, len(padded) - len(kernel) + 1, stride)
    lefts = range(0, len(padded[0]) - len(kernel[0]) + 1, stride)
    return [[response(top, left) for left in lefts] for top in tops]
