"""A pack's study plans, each in a file `NAME.plan.toml` beside its problem folders."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from judge.catalog.catalog import BrokenProblem, Catalog, UnknownProblem
from judge.catalog.pack import BUILTIN, Pack, bundled_slugs
from judge.formats.fault import Fault, Faulty
from judge.formats.files import parse_toml, read_text, toml_line_of
from judge.formats.format import split_folder_name
from judge.model import Model
from judge.models.problem import Summary, Text
from judge.models.study import TaskKind

SUFFIX = ".plan.toml"
_NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,59}")


class _Day(Model):
    title: Text
    note: str = ""
    solve: list[Text] = []
    vectorise: list[Text] = []
    hunt: list[Text] = []
    interview: bool = False

    def named(self) -> Iterator[tuple[TaskKind, str]]:
        lists: dict[TaskKind, list[str]] = {
            "solve": self.solve,
            "vectorise": self.vectorise,
            "hunt": self.hunt,
        }
        return ((kind, slug) for kind, slugs in lists.items() for slug in slugs)


class _PlanFile(Model):
    title: Text
    audience: str = ""
    day: list[_Day] = Field(min_length=1)


class OutlineTask(NamedTuple):
    kind: TaskKind
    problem: Summary | None


class OutlineDay(NamedTuple):
    title: str
    note: str
    tasks: list[OutlineTask]


class Outline(NamedTuple):
    """A plan, with only those tasks that its catalog can offer."""

    key: str
    """`pack:name`, its identity in stored data."""
    title: str
    audience: str
    days: list[OutlineDay]


def outlines_in(catalog: Catalog, problems: Mapping[str, Summary]) -> list[Outline]:
    """Shortest first within each pack. `problems` are the catalog's, by key."""
    found = []
    for pack in catalog.packs.values():
        own = []
        for path in _files_of(pack):
            with suppress(Faulty):
                own.append(_outline(catalog, problems, pack, path))
        found += sorted(own, key=lambda outline: len(outline.days))
    return [each for each in found if any(t.problem for day in each.days for t in day.tasks)]


def faults_in_plans(catalog: Catalog) -> list[Fault]:
    """For authors and operators. They can name a closed problem, so no route gives them."""
    problems = {problem.key: problem for problem in catalog.summaries()}
    faults = []
    for pack in catalog.packs.values():
        for path in _files_of(pack):
            try:
                found = list(_faults_in(catalog, problems, pack, path))
            except Faulty as faulty:
                found = faulty.faults
            faults += [fault._replace(file=f"{pack.name}/{path.name}") for fault in found]
    return faults


def _files_of(pack: Pack) -> list[Path]:
    return sorted(pack.path.glob(f"[!.]*{SUFFIX}"))


def _read(path: Path) -> tuple[_PlanFile, str]:
    if not _NAME.fullmatch(path.name.removesuffix(SUFFIX)):
        rule = f"Name the file with small letters, digits and dashes, such as week-1{SUFFIX}."
        raise Faulty(Fault.at(path, rule))
    return _parse(path, text := read_text(path)), text


@lru_cache(maxsize=100)
def _parse(path: Path, text: str) -> _PlanFile:
    return parse_toml(_PlanFile, path, text)


def _outline(catalog: Catalog, problems: Mapping[str, Summary], pack: Pack, path: Path) -> Outline:
    plan, _ = _read(path)
    days = []
    for day in plan.day:
        named = [(kind, _problem(problems, pack, slug)) for kind, slug in day.named()]
        tasks = [OutlineTask(k, p) for k, p in named if p and not _objection(catalog, k, p)]
        if tasks := tasks + [OutlineTask("interview", None)] * day.interview:
            days.append(OutlineDay(day.title, day.note, tasks))
    return Outline(f"{pack.name}:{path.name.removesuffix(SUFFIX)}", plan.title, plan.audience, days)


def _problem(problems: Mapping[str, Summary], pack: Pack, slug: str) -> Summary | None:
    """As in `builds_on`: the pack's own, or else a bundled one."""
    return problems.get(f"{pack.name}:{slug}") or problems.get(f"{BUILTIN}:{slug}")


def _objection(catalog: Catalog, kind: TaskKind, problem: Summary) -> str | None:
    if kind == "vectorise" and not problem.offers_loop_free_mark:
        return "offers no loop-free mark. Name its axes in `vectorise`, or list it under `solve`"
    with suppress(UnknownProblem, BrokenProblem):
        if kind == "hunt" and not catalog.find(problem.key).mistakes:
            return "has no mistakes.toml, so it has no bug hunts. Add one, or name another problem"
    return None


def _faults_in(
    catalog: Catalog, problems: Mapping[str, Summary], pack: Pack, path: Path
) -> Iterator[Fault]:
    plan, text = _read(path)
    folders = filter(None, map(split_folder_name, pack.folder_names()))
    slugs = bundled_slugs() | {slug for _, slug in folders}
    seen = set()
    for position, day in enumerate(plan.day):
        first_line = toml_line_of(text, ["day", position])
        if not (day.interview or any(day.named())):
            message = "This day has no task. Add solve, vectorise, hunt or interview."
            yield Fault.at(path, message, first_line)
        for kind, slug in day.named():
            objection = None
            if (kind, slug) in seen:
                objection = f"appears twice under `{kind}`. Keep one"
            elif problem := _problem(problems, pack, slug):
                objection = _objection(catalog, kind, problem)
            elif slug not in slugs:
                objection = "is no problem's slug, here or among the bundled ones. Correct it"
            seen.add((kind, slug))
            if objection:
                line = _line_of(text, first_line, kind, slug)
                yield Fault.at(path, f'"{slug}" {objection}.', line)


def _line_of(text: str, first_line: int, key: str, value: str) -> int:
    """Of a value in the first list of that name from `first_line` on."""
    rest = "\n".join(text.split("\n")[first_line - 1 :])
    found = re.search(rf"""(?ms)^[ \t]*{key}\b.*?["']{re.escape(value)}["']""", rest)
    return first_line + (rest.count("\n", 0, found.end()) if found else 0)
