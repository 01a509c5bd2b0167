"""Learners against assignments, a page at a time, so that a large class costs no more to show."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from judge.models.assignment import Assignment
from judge.store.marks import Sheet
from judge.store.place_rows import Place
from judge.store.store import Store

PAGE_SIZE = 50


@dataclass(frozen=True)
class Row:
    place: Place
    sheets: list[Sheet]

    @property
    def points(self) -> float:
        return round(sum((sheet.points for sheet in self.sheets), 0.0), 2)


@dataclass(frozen=True)
class Selection:
    """One page of the people who match a search and a section."""

    people: list[Place]
    matches: int
    page: int
    pages: int
    search: str
    section: str
    sections: list[str]
    """All that there are."""


def select_people(people: Sequence[Place], search: str, section: str, page: int) -> Selection:
    words = search.casefold().split()
    found = [
        place
        for place in people
        if section in ("", place.section) and all(word in _searched(place) for word in words)
    ]
    pages = max(1, -(-len(found) // PAGE_SIZE))
    page = min(page, pages)
    shown = found[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
    return Selection(shown, len(found), page, pages, search, section, sections_of(people))


def sections_of(people: Sequence[Place]) -> list[str]:
    return sorted({place.section for place in people} - {""})


def rows_of(store: Store, assignments: Sequence[Assignment], people: Sequence[Place]) -> list[Row]:
    sheets = defaultdict(list)
    for sheet in store.gradebook.sheets(assignments, people):
        sheets[sheet.place.id].append(sheet)
    return [Row(place, sheets[place.id]) for place in people]


def _searched(place: Place) -> str:
    return (
        f"{place.name} {place.username} {place.login} {place.email} {place.student_id}".casefold()
    )
