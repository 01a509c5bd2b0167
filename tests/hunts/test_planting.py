"""The code of a hunt: the same everywhere, and with nothing that points at a bug."""

import pytest

from judge.catalog.catalog import Catalog, UnknownProblem
from judge.errors import UserError
from judge.hunts.choosing import TooFewBugs, can_hide_together, choose_hunt
from judge.hunts.hunt import with_bugs
from judge.hunts.planting import Planter
from judge.hunts.wording import explained
from judge.models.hunt import hunt_name, tag_of
from judge.models.problem import KnownMistake
from tests.hunts.doubling import add_mistakes

pytestmark = pytest.mark.usefixtures("shared_caches")

REFERENCE = '''\
import math


def spread(values):
    """The larger gap wins."""
    return math.sqrt(max(values) - min(values))  # Never negative.


def double(values, scale):
    """Return each value times two."""
    # The spread is taken first.
    size = spread(values)
    if size > scale:
        values = values[1:]
    return [value * scale / size for value in values]
'''


def mistake(old, new):
    return KnownMistake(new, "It is wrong.", REFERENCE.replace(old, new), 1, [(old, new)])


@pytest.fixture
def problem(double):
    return double.model_copy(update={"reference": REFERENCE})


def test_comments_and_what_an_edit_leaves_unused_are_taken_out(problem):
    edit = mistake("size = spread(values)", "size = len(values)")
    assert Planter(problem).giveaways([edit]) == []
    assert with_bugs(problem, [edit]).starter == (
        "def double(values, scale):\n"
        '    """Return each value times two."""\n'
        "    size = len(values)\n"
        "    if size > scale:\n"
        "        values = values[1:]\n"
        "    return [value * scale / size for value in values]\n"
    )
    kept_helper = with_bugs(problem, [mistake("max(values)", "sum(values)")]).starter
    assert "def spread(values):\n    return math.sqrt(sum(values) - min(values))\n" in kept_helper


@pytest.mark.parametrize(
    ("old", "new", "giveaway"),
    [
        ("value * scale", "value * scale * 0", "idle arithmetic"),
        ("/ size", "/ size**1", "idle arithmetic"),
        ("if size > scale", "if False", "a condition that never changes"),
        ("size > scale", "size > scale or True", "a condition that never changes"),
        ("values = values[1:]", "pass", "a statement that does nothing"),
        ("    if size", "    return values\n    if size", "code that is never reached"),
        ("size = spread(values)", "size = 1", "size only stands for a constant"),
        ("[value * scale / size", "[scale / size", "value is unused"),
        ("math.sqrt(", "np.sqrt(", "np is undefined"),
        ("/ size", "/ size * (value > 0)", "a condition used as a number"),
        ("= spread(values)", "= (spread(values) + 1)", "idle brackets"),
        (
            "    if size",
            "    for v in values:\n        break\n    if size",
            "a loop that never repeats",
        ),
        ("/ size", "/ size * len(values)", "a value times a count"),
        ("/ size", "/ (size)", "idle brackets"),
        ("in values]", "in values if isinstance(value, int)]", "a contrivance"),
        (
            "/ size",
            "/ (size + sum(v * v for v in values if v > 0) / len(values))",
            "a long addition",
        ),
    ],
)
def test_a_contrived_edit_is_left_out(problem, old, new, giveaway):
    assert giveaway in Planter(problem).giveaways([mistake(old, new)])


def test_edits_of_the_same_text_are_not_combined(problem):
    pair = [mistake("max(values)", "sum(values)"), mistake("max(values) -", "max(values) +")]
    assert with_bugs(problem, pair) is None


def test_bugs_that_hide_each_other_are_not_combined(sandbox, catalog):
    softmax = catalog.find("softmax")
    named = {each.name: each for each in softmax.mistakes}
    assert can_hide_together(sandbox, softmax, [named["base 2"], named["sorted ascending"]])
    # With no exponential, nothing overflows whichever logit is subtracted.
    masked = [named["no exponential"], named["shifts by the smallest logit"]]
    assert not can_hide_together(sandbox, softmax, masked)


def test_a_seed_gives_the_same_hunt_on_every_machine(sandbox, catalog):
    hunts = [choose_hunt(sandbox, catalog.find("adam"), 3, seed) for seed in (0, 1, 2)]
    assert [hunt.slug for hunt in hunts] == [
        "adam.hunt-9853accfd518",
        "adam.hunt-203d9853ea0e",
        "adam.hunt-0f633bb69853",
    ]
    assert catalog.find(f"62{hunts[0].slug.removeprefix('adam')}").starter == hunts[0].starter


def test_too_few_mistakes_and_wrong_names_are_explained(sandbox, pack):
    catalog = Catalog([str(add_mistakes(pack))])
    with pytest.raises(TooFewBugs, match="hunt of 3 bugs"):
        choose_hunt(sandbox, catalog.find("double"), 3, 0)
    with pytest.raises(TooFewBugs, match="lists no known mistakes"):
        choose_hunt(sandbox, catalog.find("column-sums"), 1, 0)
    with pytest.raises(UserError, match="1 to 3 bugs"):
        choose_hunt(sandbox, catalog.find("double"), 0, 0)
    tag = tag_of("tripled")
    for tags in (["0000"], [tag, tag], [tag[:3]]):
        with pytest.raises(UnknownProblem, match="no such bug hunt"):
            catalog.find(hunt_name("double", tags))


def test_a_problem_brings_its_own_starter(pack):
    description = add_mistakes(pack) / "001-double" / "description.md"
    text = description.read_text()
    description.write_text(text.replace("---\n", "---\nstarter_bugs: [tripled]\n", 1))
    catalog = Catalog([str(pack)])
    problem = catalog.find("double")
    assert ("3 * value" in problem.starter, problem.bug_count, problem.is_hunt) == (True, 1, False)
    assert "tripled" not in catalog.summaries()[0].model_dump_json()

    description.write_text(text.replace("---\n", "---\nstarter_bugs: [trebled]\n", 1))
    [fault] = Catalog([str(pack)]).faults()
    assert (fault.line, 'no mistake named "trebled"' in fault.message) == (2, True)


@pytest.mark.parametrize(
    ("says", "told"),
    [
        ("Your code breaks down at 0.", "With this bug, the code breaks down at 0."),
        (
            "When x is 0, your slope is 1. Your sum is 0.",
            "When x is 0, the slope is 1. The sum is 0.",
        ),
        ("These are the slopes of your own step.", "This bug gives the slopes of your own step."),
    ],
)
def test_a_planted_bug_is_not_called_the_learners(says, told):
    bug = KnownMistake("bug", says, "x = 1", 1, [("2", "1")])
    assert explained(bug, "x = 1", "x = 2").says == told
