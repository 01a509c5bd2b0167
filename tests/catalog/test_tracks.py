"""A pack's tracks.toml puts its tracks in order, and says who each is for."""

import pytest

from judge.catalog.catalog import Catalog
from judge.progress.order import next_problem
from tests.support import write_problem

TRACKS = """
[[track]]
title = "Basics"
audience = "For beginners."

[[track]]
title = "Trees"
"""


@pytest.fixture
def course(tmp_path):
    for number, track in enumerate(["Extras", "Trees", "Basics", "Trees", "Basics"], 1):
        write_problem(tmp_path / f"course/{number}-p{number}", [(0, 0)], settings=f"track: {track}")
    return tmp_path / "course"


def numbers(catalog):
    return [summary.number for summary in catalog.summaries()]


def test_listed_tracks_come_first_and_each_leads_to_the_next(course):
    (course / "tracks.toml").write_text(TRACKS)
    for catalog in Catalog([str(course)]), Catalog([str(course)]):  # The second finds a cache.
        problems = catalog.summaries()
        assert (numbers(catalog), catalog.faults()) == ([3, 5, 2, 4, 1], [])
        assert [problem.audience for problem in problems] == 2 * ["For beginners."] + 3 * [""]
        assert [next_problem(problems, each) for each in problems] == [*problems[1:], None]


def test_the_order_follows_the_file_as_it_comes_changes_and_goes(course):
    catalog = Catalog([str(course)])
    assert numbers(catalog) == [1, 2, 3, 4, 5]
    (course / "tracks.toml").write_text(TRACKS)
    assert numbers(catalog) == [3, 5, 2, 4, 1]
    (course / "tracks.toml").write_text('[[track]]\ntitle = "Trees"')
    assert numbers(catalog) == [2, 4, 1, 3, 5]
    (course / "tracks.toml").unlink()
    assert numbers(catalog) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"Trees"', '"Trees', "7: This is not valid TOML"),
        ('title = "Trees"', "", '6: "title" is missing'),
        ("audience", "audiense", '2: "audiense" is not a known key here. Did you mean "audience"?'),
        ("Trees", "Basics", '6: "Basics" appears twice'),
        ("Trees", "Tress", "6: No working problem has `track: Tress`"),
    ],
)
def test_a_fault_names_its_line_and_hides_no_problem(course, old, new, fault):
    (course / "tracks.toml").write_text(TRACKS.replace(old, new))
    for catalog in Catalog([str(course)]), Catalog([str(course)]):
        [found] = catalog.faults()
        assert str(found).startswith(f"course/tracks.toml:{fault}")
        assert sorted(numbers(catalog)) == [1, 2, 3, 4, 5]
