"""The home page: the tracks, or else the list, which is filtered and cut into pages here."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from starlette.datastructures import QueryParams

from judge.catalog.catalog import Catalog
from judge.models.api import ListedProblem
from judge.models.problem import Summary
from judge.progress.overview import ProgressByProblem, is_loop_free, status_of, suggestions
from web import views
from web.pages.search import search
from web.site import Visitor

PAGE_SIZE = 100
SHORT_LIST = 20
"""So few problems are easier to see as a list than as tracks."""
_STATUSES = {"unsolved": ("new", "attempted"), "attempted": ("attempted",), "solved": ("solved",)}


@dataclass(frozen=True)
class Section:
    heading: str
    note: str
    audience: str
    entries: list[ListedProblem]


@dataclass(frozen=True)
class Track:
    title: str
    audience: str
    total: int
    solved: int
    loop_free: int
    has_begun: bool
    up_next: ListedProblem | None


def list_view(visitor: Visitor, query: QueryParams) -> dict[str, Any]:
    catalog = visitor.catalog
    problems = catalog.summaries()
    standings = visitor.store.history.standings(visitor.owner)
    totals = Counter(problem.track for problem in problems)
    solved = Counter(p.track for p in problems if status_of(p, standings) == "solved")
    options = {
        "track": list(totals),
        "category": list(dict.fromkeys(problem.category for problem in problems)),
        "difficulty": ["easy", "medium", "hard"],
        "status": list(_STATUSES),
    }
    filters = {name: query[name] for name in options if query.get(name) in options[name]}
    if words := query.get("q", "")[:200].strip():
        filters["q"] = words

    shows_tracks = (
        not (filters or "page" in query) and len(totals) > 1 and len(problems) > SHORT_LIST
    )
    matches = [] if shows_tracks else _matching(problems, filters, standings)
    pages = max(1, -(-len(matches) // PAGE_SIZE))
    asked = query.get("page", "")[:9]
    page = min(max(int(asked), 1), pages) if asked.isdecimal() else 1
    sections: dict[str, Section] = {}
    for problem in matches[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]:
        heading, note = problem.track, f"{solved[problem.track]} of {totals[problem.track]} solved"
        audience = problem.audience
        if words:
            heading, note, audience = "Best matches first", f"{len(matches)} found", ""
        section = sections.setdefault(heading, Section(heading, note, audience, []))
        section.entries.append(views.listed(catalog, problem, standings))

    up_next = next((s.problem for s in suggestions(problems, standings, limit=1)), None)
    position = next((index for index, p in enumerate(problems) if p is up_next), 0)
    start = position - position % PAGE_SIZE
    return {
        "options": options,
        "filters": filters,
        "sections": list(sections.values()),
        "tracks": _tracks(catalog, problems, standings) if shows_tracks else [],
        "match_count": len(problems if shows_tracks else matches),
        "page": page,
        "page_urls": [f"/?{urlencode(filters | {'page': n})}" for n in range(1, pages + 1)],
        "solved": solved.total(),
        "total": len(problems),
        "descent": [views.listed(catalog, p, standings) for p in problems[start:][:PAGE_SIZE]],
        "up_next": up_next and views.listed(catalog, up_next, standings),
        "has_begun": bool(standings),
        "faults": catalog.faults(),
    }


def _tracks(catalog: Catalog, problems: list[Summary], standings: ProgressByProblem) -> list[Track]:
    by_title = defaultdict(list)
    for problem in problems:
        by_title[problem.track].append(problem)

    def track(title: str, members: list[Summary]) -> Track:
        unsolved = [each for each in members if status_of(each, standings) != "solved"]
        up_next = [each.problem for each in suggestions(members, standings, limit=1)] + unsolved
        return Track(
            title=title,
            audience=members[0].audience,
            total=len(members),
            solved=len(members) - len(unsolved),
            loop_free=sum(is_loop_free(each, standings) for each in members),
            has_begun=any(each.key in standings for each in members),
            up_next=views.listed(catalog, up_next[0], standings) if up_next else None,
        )

    return [track(*pair) for pair in by_title.items()]


def _matching(
    problems: list[Summary], filters: dict[str, str], standings: ProgressByProblem
) -> list[Summary]:
    for name, value in filters.items():
        if name == "q":
            problems = search(problems, value)
        elif name == "status":
            problems = [p for p in problems if status_of(p, standings) in _STATUSES[value]]
        else:
            problems = [p for p in problems if getattr(p, name) == value]
    return problems
