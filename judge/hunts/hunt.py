"""Makes the problem whose starter has given mistakes in it."""

from collections.abc import Sequence

from judge.hunts.planting import Planter
from judge.hunts.wording import explained, hints_to
from judge.models.hunt import MOST_BUGS, hunt_name, tag_of
from judge.models.planted import Planted
from judge.models.problem import KnownMistake, Problem


def by_tag(problem: Problem) -> dict[str, KnownMistake]:
    """If two mistakes' tags collide, the first has it."""
    return {tag_of(mistake.name): mistake for mistake in reversed(problem.mistakes)}


def hunt_in(problem: Problem, tags: Sequence[str]) -> Problem | None:
    """None unless these are, in order, the tags of mistakes that can be planted together."""
    mistakes = by_tag(problem)
    if not 0 < len(tags) <= MOST_BUGS or list(tags) != sorted(mistakes.keys() & tags):
        return None
    unhinted = problem.model_copy(update={"hints": []})  # Its own are about writing the code.
    if not (hunt := with_bugs(unhinted, [mistakes[tag] for tag in tags])):
        return None
    return hunt.renamed(
        hunt_name(problem.slug, tags),
        title=f"Bug hunt: {problem.title}",
        builds_on=[],
        vectorise=problem.vectorise * problem.must_vectorise,  # The code is not theirs to mark.
    )


def with_bugs(problem: Problem, mistakes: Sequence[KnownMistake]) -> Problem | None:
    """In the library of its reference. None if the mistakes' edits get in each other's way."""
    if not (versions := Planter(problem).versions(mistakes)):
        return None
    bugs = [explained(each, versions[1 << bit], versions[0]) for bit, each in enumerate(mistakes)]
    planted = Planted(bugs=bugs, versions=versions)
    update = {
        "planted": planted,
        "bug_count": len(bugs),
        "starter": versions[-1],
        "hints": problem.hints + hints_to(planted),
        "libraries": problem.libraries[:1],
        "starters": {},
        "references": {},
    }
    return problem.model_copy(update=update)
