"""One pack, compiled and cached in the data folder, and kept in step with its files."""

import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from judge.cache import Cache
from judge.catalog.pack import Pack, bundled_slugs
from judge.catalog.tracks import TRACKS_FILE, Tracks, read_tracks
from judge.formats import compile_folder, format_of
from judge.formats.fault import Fault
from judge.formats.format import split_folder_name
from judge.model import digest
from judge.models.problem import Problem, Summary
from judge.paths import PACKAGE_DIR, data_dir

_FOLDERS_IN_A_PART = 100


@dataclass(frozen=True)
class IndexedFolder:
    """A folder as the index holds it: enough to list it and to find it."""

    folder: str
    stamp: str
    function: str | None
    fields: dict[str, Any] | None
    """Those of its `Summary`, or None if the problem is broken."""
    faults: list[Fault]
    linked: list[str]
    clashes: tuple[Fault, ...] = ()
    """Faults that only show beside the pack's other folders."""

    @cached_property
    def summary(self) -> Summary | None:
        return Summary.model_validate(self.fields) if self.fields else None

    @cached_property
    def identity(self) -> tuple[int, str]:
        return split_folder_name(self.folder) or (0, self.folder)


class PackIndex:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._cache = Cache(data_dir() / "catalog" / digest(f"{pack.name} {pack.path}"))
        self._compiled = self._read_index()
        self._problems: dict[str, Problem] = {}
        self._pack_stamp: tuple[int, int] | None = None
        self._checked_up_to = 0
        self.entries: list[IndexedFolder] = []
        self.unlisted: set[str] = set()
        """The keys of the problems whose own files, or whose pack's, say so."""
        self.tracks = Tracks({}, [])

    def refresh(self) -> None:
        """Compile the folders that changed."""
        pack_changed = not self.is_pack_current()
        self._pack_stamp = self._pack_times()
        before = self._compiled
        self._compiled = {}
        for name in self.pack.folder_names():
            old = before.get(name)
            self._compiled[name] = old if old and self.is_current(old) else self._compile(name)
        stamps = {entry.stamp for entry in self._compiled.values()}
        old_stamps = {entry.stamp for entry in before.values()}
        for stamp in old_stamps - stamps:
            self._problems.pop(stamp, None)
            self._cache.remove(stamp)
        if stamps != old_stamps:
            self._write_index()
        if stamps != old_stamps or pack_changed:
            self.tracks = self._read_tracks()
            self.unlisted = {
                self.key_of(e) for e in self._compiled.values() if self._is_unlisted(e)
            }
            self.entries = self._in_tracks(self._cross_checked())

    def refresh_a_part(self) -> None:
        """As `refresh`, but a large pack is checked a part at a time, so that lists stay quick."""
        if not self.is_pack_current() or not all(map(self.is_current, self._next_part())):
            self.refresh()

    def _next_part(self) -> list[IndexedFolder]:
        if self._checked_up_to >= len(self.entries):
            self._checked_up_to = 0
        self._checked_up_to += _FOLDERS_IN_A_PART
        return self.entries[self._checked_up_to - _FOLDERS_IN_A_PART : self._checked_up_to]

    def is_pack_current(self) -> bool:
        """Whether it has the same folders and the same tracks."""
        return self._pack_stamp == self._pack_times()

    def is_current(self, entry: IndexedFolder) -> bool:
        return entry.stamp == self._stamp(entry.folder) + self._links_stamp(
            entry.folder, entry.linked
        )

    def load(self, entry: IndexedFolder) -> Problem | None:
        """None if the problem is broken."""
        if entry.fields and entry.stamp not in self._problems:
            if data := self._cache.read(entry.stamp):
                self._problems[entry.stamp] = Problem.model_validate_json(data)
            else:
                self._compile(entry.folder)
        return self._problems.get(entry.stamp) if entry.fields else None

    def key_of(self, entry: IndexedFolder) -> str:
        return f"{self.pack.name}:{entry.identity[1]}"

    def _is_unlisted(self, entry: IndexedFolder) -> bool:
        if self.pack.unlisted or entry.fields:
            return self.pack.unlisted or bool((entry.fields or {}).get("unlisted"))
        # A slip in an exam's files must not put its name and its faults on the list.
        try:
            text = (self.pack.path / entry.folder / "description.md").read_bytes()
        except OSError:
            return False
        # So any value counts, even one that is itself the slip, unless it plainly says no.
        return re.search(rb"(?im)^unlisted *:(?!\W*(false|no|off|0)\b)", text) is not None

    def _pack_times(self) -> tuple[int, int]:
        return _modified(self.pack.path), _modified(self.pack.path / TRACKS_FILE)

    def _stamp(self, name: str) -> str:
        return digest(f"{name} {_compiler_stamp()} {_file_times(f'{self.pack.path}/{name}')}")

    def _links_stamp(self, name: str, linked: list[str]) -> str:
        """A linked file may lie in a subfolder, which `_stamp` doesn't look into."""
        times = [_changed(f"{self.pack.path}/{name}/{file}") for file in linked]
        return digest(repr(times)) if times else ""

    def _compile(self, name: str) -> IndexedFolder:
        stamp = self._stamp(name)
        compiled = compile_folder(self.pack.path / name, self.pack.name)
        stamp += self._links_stamp(name, compiled.linked)
        fields = None
        if problem := compiled.problem:
            self._problems[stamp] = problem
            self._cache.write(stamp, problem.model_dump_json(exclude_unset=True))
            fields = problem.model_dump(mode="json", include=set(Summary.model_fields))
        return IndexedFolder(
            name, stamp, compiled.function, fields, compiled.faults, compiled.linked
        )

    def _cross_checked(self) -> Iterator[IndexedFolder]:
        entries = self._compiled.values()
        numbers = Counter(entry.identity[0] for entry in entries)
        slugs = Counter(entry.identity[1] for entry in entries)
        for entry in entries:
            number, slug = entry.identity
            slips = [
                f"`builds_on` names {name}, but no problem has that slug. Correct it."
                for name in (entry.fields or {}).get("builds_on", ())
                if name not in slugs and name not in bundled_slugs()
            ]
            if number and numbers[number] > 1 and format_of(self.pack.path / entry.folder).is_ours:
                slips.append(f"Another folder has the number {number}. Renumber one of them.")
            if slugs[slug] > 1:
                slips.append(f"Another folder has the slug {slug}. Rename one of them.")
                entry = replace(entry, fields=None)
            clashes = tuple(Fault.at(self.pack.path / entry.folder, slip) for slip in slips)
            yield replace(entry, clashes=clashes) if clashes else entry

    def _in_tracks(self, entries: Iterable[IndexedFolder]) -> list[IndexedFolder]:
        """Those of each listed track and then all others, each by number."""
        tracks: dict[str, list[IndexedFolder]] = {t: [] for t in self.tracks.audiences}
        others = []
        for entry in sorted(entries, key=lambda entry: entry.identity):
            if entry.fields and (title := entry.fields["track"]) in tracks:
                fields = entry.fields | {"audience": self.tracks.audiences[title]}
                tracks[title].append(replace(entry, fields=fields))
            else:
                others.append(entry)
        return list(chain(*tracks.values(), others))

    def _read_tracks(self) -> Tracks:
        in_use = {entry.fields["track"] for entry in self._compiled.values() if entry.fields}
        stamp = digest(f"{self._stamp('.')} {sorted(in_use)}")
        known_stamp, *known = json.loads(self._cache.read("tracks") or "[null]")
        if known_stamp == stamp:
            return Tracks(known[0], [Fault(*fault) for fault in known[1]])
        tracks = read_tracks(self.pack.path, in_use)
        self._cache.write("tracks", json.dumps([stamp, *tracks]))
        return tracks

    def _read_index(self) -> dict[str, IndexedFolder]:
        rows = json.loads(self._cache.read("index") or "[]")
        return {
            folder: IndexedFolder(
                folder, stamp, function, fields, [Fault(*fault) for fault in faults], linked
            )
            for folder, stamp, function, fields, faults, *linked in rows
        }

    def _write_index(self) -> None:
        rows = [
            [e.folder, e.stamp, e.function, e.fields, e.faults, *e.linked]
            for e in self._compiled.values()
        ]
        self._cache.write("index", json.dumps(rows))


@cache
def _compiler_stamp() -> str:
    """Another version of mljudge may compile the same folder differently."""
    names = ("models", "formats", "pictures", "hunts", "grading/graders", "grading/labs")
    packages = [PACKAGE_DIR / name for name in names]
    packages += sorted(path.parent for path in PACKAGE_DIR.glob("formats/*/__init__.py"))
    return digest("".join(_file_times(str(package)) for package in packages))


def _file_times(folder: str) -> str:
    try:
        with os.scandir(folder) as entries:
            stats = [(entry.name, entry.stat()) for entry in entries if entry.is_file()]
    except OSError:
        return ""
    return repr(sorted((name, s.st_mtime_ns, s.st_ctime_ns, s.st_size) for name, s in stats))


def _changed(path: str) -> tuple[int, int] | None:
    try:
        stat = os.lstat(path)
    except (OSError, ValueError):
        return None
    return stat.st_ino, stat.st_ctime_ns


def _modified(path: Path) -> int:
    return path.stat().st_mtime_ns if path.exists() else 0
