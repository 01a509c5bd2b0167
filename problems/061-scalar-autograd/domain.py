from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler

OPERANDS = {"+": 2, "-": 2, "*": 2, "relu": 1, "tanh": 1}
# Repeated products would soon overflow a float, or make an integer of a million digits.
LARGEST_PRODUCT = 1e30


def adjust(sampler: "Sampler", variables: dict[str, float], program: None) -> list[Any]:
    """Most lines use the line before, so that the last is built from many."""
    variables = dict(zip("abcdefgh", variables.values()))
    ceilings = {name: abs(float(number)) for name, number in variables.items()}
    symbols = sampler.choice([["+", "-", "*"], [*OPERANDS], [*OPERANDS, "*"], ["+", "*", "tanh"]])
    lines = []
    for index in range(sampler.sizes["lines"]):
        names, symbol = list(ceilings), sampler.choice(symbols)
        first = names[-1] if sampler.chance(0.75) else sampler.choice(names)
        operands = sampler.shuffled([first, sampler.choice(names)][: OPERANDS[symbol]])
        a, b = ceilings[operands[0]], ceilings[operands[-1]]
        if symbol == "*" and a * b > LARGEST_PRODUCT:
            symbol = "+"
        name = f"v{index + 1}"
        ceilings[name] = {"*": a * b, "relu": a, "tanh": min(a, 1)}.get(symbol, a + b)
        lines.append([name, symbol, *operands])
    return [variables, lines]


def objection(variables: dict[str, float], program: Any) -> str | None:
    if not isinstance(program, list):
        return "program should be a list of lines."
    names = list(variables)
    for index, line in enumerate(program):
        match line:
            case [str(name), str(symbol), *operands] if OPERANDS.get(symbol) == len(operands):
                if name in names or any(operand not in names for operand in operands):
                    return f"program[{index}] must make a new name from earlier ones."
                names.append(name)
            case _:
                return (
                    f'program[{index}] should be like ["c", "*", "a", "b"] or ["d", "relu", "c"].'
                )
    return None


def sizes(variables: dict[str, float], program: list[list[str]]) -> dict[str, int]:
    return {"lines": len(program)}
