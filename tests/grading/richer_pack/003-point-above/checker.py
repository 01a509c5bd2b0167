import math


def check(args, answer, expected):
    print("The checker's own notes")
    match answer:
        case [int() | float() as x, int() | float() as y] if math.isfinite(x + y):
            return None if x + y >= args[0] - 1e-6 else "That point is below the line."
    return "Return two finite numbers."
