"""All the problems on offer, found by the names that people use for them."""

import copy
import threading
from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Self, TypeVar

from judge.catalog.index import IndexedFolder, PackIndex
from judge.catalog.pack import Pack, open_packs
from judge.errors import UserError
from judge.formats.fault import Fault
from judge.formats.linked import objection_to_file
from judge.models.hunt import hunt_name, split_hunt_name
from judge.models.problem import Problem, Summary
from judge.models.round import split_round_name

S = TypeVar("S", bound=Summary)

_HUNTS_KEPT = 1000


class UnclearName(UserError):
    def __init__(self, message: str, candidates: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.candidates = candidates


class UnknownProblem(UnclearName):
    pass


class UnknownHunt(UnknownProblem):
    """Its problem is there."""


class AmbiguousProblem(UnclearName):
    pass


class BrokenProblem(UserError):
    def __init__(self, key: str, faults: list[str]) -> None:
        details = "\n".join(faults)
        super().__init__(f"This problem's own files have a fault; it is not your code.\n{details}")
        self.key = key
        self.faults = faults


class Catalog:
    """Follows edits to the folders, and is safe to share between threads."""

    def __init__(self, packs: Sequence[str] = ()) -> None:
        self.packs = open_packs(packs)
        self._indexes = [PackIndex(pack) for pack in self.packs.values()]
        self._lock = threading.Lock()
        self._hunts: dict[str, tuple[Problem, Problem]] = {}
        """By the name that was asked for: the problem as it was then, and its hunt."""
        self._rulings: Mapping[str, bool] | None = None
        self._unlisted_among: Collection[str] | None = None

    def narrowed(
        self, rulings: Mapping[str, bool], unlisted_among: Collection[str] | None = None
    ) -> Self:
        """A view that answers as if some problems had no folders.

        `rulings` says by key whether a problem exists. Any other does, unless it is unlisted.
        Given `unlisted_among`, being unlisted hides only those.
        """
        view = copy.copy(self)
        view._rulings, view._unlisted_among = rulings, unlisted_among
        return view

    def summaries(self) -> list[Summary]:
        found, hidden = [entry.summary for _, entry in self._all()], self._hidden()
        return [_not_building_on(hidden, summary) for summary in found if summary]

    def faults(self) -> list[Fault]:
        found = [fault for _, entry in self._all() for fault in (*entry.faults, *entry.clashes)]
        return found + self.faults_in_tracks()

    def faults_in_tracks(self) -> list[Fault]:
        """As of the last look at the packs."""
        return [fault for index in self._indexes for fault in index.tracks.faults]

    def clashes(self, pack: Pack, folder: str) -> tuple[Fault, ...]:
        with self._lock:
            return self._locate(f"{pack.name}:{folder}")[1].clashes

    def folders(self, queries: Sequence[str] = ()) -> list[tuple[Pack, Path]]:
        """Where the named problems are, or all of them, broken or not."""
        with self._lock:
            found = [self._locate(query) for query in queries]
        places = [(s.pack, s.pack.path / entry.folder) for s, entry in found or self._all()]
        return list(dict.fromkeys(places))

    def secret_files(self) -> list[Path]:
        """One reference from each pack, for the sandbox's check."""
        return list({pack.name: folder / "solution.py" for pack, folder in self.folders()}.values())

    def find(self, query: str) -> Problem:
        """By number, slug, function or folder name, with or without `pack:` in front.

        With `.hunt-` and its bugs' tags after that, it is a hunt, which `References` may close.
        With a round's ending, it is a fresh copy of either.
        """
        name, tags = split_hunt_name(query)
        query, ending = split_round_name(query)
        with self._lock:
            index, entry = self._locate(name)
            problem = index.load(entry)
        if problem:
            found = (
                self._hunt_in(problem, tags, query.strip())
                if tags
                else _not_building_on(self._hidden(), problem)
            )
            return found.as_round(ending) if ending else found
        key = index.key_of(entry)
        faults = [str(fault) for fault in (*entry.faults, *entry.clashes)]
        raise BrokenProblem((hunt_name(key, tags) if tags else key) + ending, faults)

    def has_planted(self, query: str) -> bool:
        """Whether that hunt was found lately. To plant its bugs can take a tenth of a second."""
        return split_round_name(query)[0].strip() in self._hunts

    def linked_file(self, problem: Problem, name: str) -> Path | None:
        """Where the file is, if the problem links to it and learners may still have it."""
        if name not in problem.files:
            return None
        [(_, folder)] = self.folders([problem.origin])
        return None if objection_to_file(folder, name) else folder / name

    def key_of(self, query: str) -> str:
        """The `Summary.key` of a problem, broken or not."""
        try:
            return self.find(query).key
        except BrokenProblem as broken:
            return broken.key

    def address(self, summary: Summary) -> str:
        """The shortest lasting name that finds this problem and no other."""
        slug, _ = split_hunt_name(summary.slug)
        if len(self._indexes) == 1 and not slug.isdecimal():
            return summary.slug
        with self._lock:
            return summary.slug if len(self._matches(slug)) == 1 else summary.key

    def _hunt_in(self, problem: Problem, tags: list[str], query: str) -> Problem:
        from judge.hunts.hunt import hunt_in  # noqa: PLC0415 (start-up)

        if (kept := self._hunts.get(query)) and kept[0] is problem:
            return kept[1]
        if not (hunt := hunt_in(problem, tags)):
            cause = "Its name is mistyped, or the problem's known mistakes have changed."
            raise UnknownHunt(f"{problem.title} has no such bug hunt. {cause}", [problem.key])
        with self._lock:
            self._hunts[query] = problem, hunt
            if len(self._hunts) > _HUNTS_KEPT:
                del self._hunts[next(iter(self._hunts))]
        return hunt

    def _all(self) -> list[tuple[PackIndex, IndexedFolder]]:
        with self._lock:
            for index in self._indexes:
                index.refresh_a_part()
            return self._entries()

    def _entries(self) -> list[tuple[PackIndex, IndexedFolder]]:
        entries = [(index, entry) for index in self._indexes for entry in index.entries]
        if not (hidden := self._hidden()):
            return entries
        return [(index, entry) for index, entry in entries if index.key_of(entry) not in hidden]

    def _hidden(self) -> set[str]:
        if (rulings := self._rulings) is None:
            return set()
        unlisted = {key for index in self._indexes for key in index.unlisted}
        if self._unlisted_among is not None:
            unlisted.intersection_update(self._unlisted_among)
        return {key for key in (*unlisted, *rulings) if not rulings.get(key)}

    def _locate(self, query: str) -> tuple[PackIndex, IndexedFolder]:
        matches = self._matches(query)
        # Judging looks at one folder's files, not at every folder's.
        if not (
            len(matches) == 1
            and matches[0][0].is_current(matches[0][1])
            and all(index.is_pack_current() for index in self._indexes)
        ):
            for index in self._indexes:
                index.refresh()
            matches = self._matches(query)
        if not matches:
            guesses = self._guesses(query[:80])
            advice = f" Did you mean {' or '.join(guesses)}?" if guesses else ""
            raise UnknownProblem(f"There is no problem {query[:80]!r}.{advice}", guesses)
        if len(matches) > 1:
            names = [f"{index.pack.name}:{entry.folder}" for index, entry in matches]
            message = f"{query!r} could be any of these: {', '.join(names)}. Use the full name."
            raise AmbiguousProblem(message, names)
        return matches[0]

    def _matches(self, query: str) -> list[tuple[PackIndex, IndexedFolder]]:
        pack, _, name = query.strip().rpartition(":")
        number = int(name) if name.isdecimal() and len(name) < 10 else None
        entries = [pair for pair in self._entries() if pack in ("", pair[0].pack.name)]
        by_slug = [pair for pair in entries if name in (pair[1].identity[1], pair[1].folder)]
        others = [
            (index, entry)
            for index, entry in entries
            if (name == entry.function or number == entry.identity[0])
            # In one pack a slug outranks a function's name, or the problem would have no address.
            and all(index is not owner for owner, _ in by_slug)
        ]
        return by_slug + others

    def _guesses(self, query: str) -> list[str]:
        slugs = {
            name.lower(): entry.identity[1]
            for _, entry in self._entries()
            for name in (entry.identity[1], entry.function, (entry.fields or {}).get("title"))
            if name
        }
        wanted = query.lower()
        close = get_close_matches(wanted, slugs, n=3, cutoff=0.7)
        close += [name for name in slugs if len(wanted) > 2 and wanted in name]
        return list(dict.fromkeys(slugs[name] for name in close))[:3]


def _not_building_on(hidden: Collection[str], problem: S) -> S:
    kept = [slug for slug in problem.builds_on if f"{problem.pack}:{slug}" not in hidden]
    return problem if kept == problem.builds_on else problem.model_copy(update={"builds_on": kept})
