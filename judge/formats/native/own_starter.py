"""`starter_bugs`: the starter is the reference, with those known mistakes in it."""

from pathlib import Path

from judge.formats.fault import Fault, Faulty
from judge.formats.files import line_in_front_matter
from judge.hunts.hunt import with_bugs
from judge.models.problem import Problem


def with_own_starter(description: Path, problem: Problem, names: list[str]) -> Problem:
    mistakes = {mistake.name: mistake for mistake in problem.mistakes}
    # It was written to be read, so it keeps its docstrings.
    whole = problem.model_copy(update={"starter": problem.reference})
    if unknown := [name for name in names if name not in mistakes]:
        message = f'There is no mistake named "{unknown[0]}" in mistakes.toml.'
    elif len(set(names)) == len(names) and (hunt := with_bugs(whole, [mistakes[n] for n in names])):
        return hunt
    else:
        message = "Two of these mistakes edit the same text. Choose others, or narrow their edits."
    line = line_in_front_matter(description, ["starter_bugs"])
    raise Faulty(Fault.at(description, message, line))
