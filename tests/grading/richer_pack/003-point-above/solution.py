from scipy.optimize import linprog


def point_above(floor: float) -> list[float]:
    return list(linprog([1, 2], A_ub=[[-1, -1]], b_ub=[-floor]).x)
