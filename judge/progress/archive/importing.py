"""Adds an archive to an owner's work: one pass checks all of the file, and a second writes it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import BinaryIO

from judge.models.problem import Summary
from judge.progress.archive.format import BadArchive, read_entries
from judge.progress.archive.notice import Imported, notes_on
from judge.progress.archive.times import ClockCorrector
from judge.store import archive as stored
from judge.store.archive_rows import ArchivedDraft, ArchivedPlan, ArchivedRow, ArchivedSubmission
from judge.store.drafts import problem_of
from judge.store.quotas import MB, QuotaExceeded, quota_of, room_of
from judge.store.store import Store

MAX_PROBLEMS = 10_000
MAX_DRAFTS_OF_A_PROBLEM = 100
"""With these, on a hosted site, no page and no import has to look through very many rows."""

# A transaction's worth: a few milliseconds, for which others may have to wait.
_BATCH_ROWS = 10
_BATCH_BYTES = 2**18
_LONGEST_ESCAPE = len(r"\u0001")


def largest_archive(owner: str) -> int | None:
    """In bytes: enough for any export of a full quota. None for the machine's own user."""
    quota = quota_of(owner)
    return quota and quota * _LONGEST_ESCAPE


def import_work(store: Store, owner: str, file: BinaryIO, catalog: Iterable[Summary]) -> Imported:
    """Add all of a seekable file, or none of it if it is invalid or past the owner's quota.

    What the owner has already is skipped and never replaced, so a second import changes nothing,
    and one that was cut short can be repeated.
    """
    job = Import(store, owner, file)
    for _ in job.steps():
        pass
    return job.outcome(catalog)


class Import:
    """`import_work` for a caller who has other things to do between its steps."""

    def __init__(self, store: Store, owner: str, file: BinaryIO) -> None:
        self._database = store.database
        self._owner = owner
        self._file = file
        self._clock = ClockCorrector()
        self._problems: set[str] = set()
        self._added: Counter[type[ArchivedRow]] = Counter()
        self._drafts_kept: set[str] = set()

    def steps(self) -> Iterator[None]:
        """Each is short, and no connection is held between them."""
        yield from self._check()
        yield from self._write()

    def outcome(self, catalog: Iterable[Summary]) -> Imported:
        return Imported(
            submissions=self._added[ArchivedSubmission],
            drafts=self._added[ArchivedDraft],
            drafts_kept=sorted(self._drafts_kept),
            notes=notes_on(self._problems, self._drafts_kept, catalog),
        )

    def _check(self) -> Iterator[None]:
        quota = quota_of(self._owner)
        room = room_of(self._database, self._owner)
        drafts = stored.count_drafts(self._database, self._owner)
        in_all = needed = 0
        for batch in self._batches():
            for row in batch:
                if not isinstance(row, ArchivedPlan):
                    self._problems.add(problem_of(row.problem))
                if isinstance(row, ArchivedSubmission):
                    self._clock.note(row.created_at)
            if quota is not None and room is not None:
                new = stored.new_among(self._database, self._owner, batch)
                in_all += sum(row.size for row in batch)
                needed += sum(row.size for row in new)
                if needed > room or in_all > 2 * quota:  # Or repeats would be free to send.
                    raise QuotaExceeded(
                        f"Nothing was imported: the file holds more than the {room / MB:,.1f} MB "
                        "of room that you have left on this site."
                    )
                if len(self._problems) > MAX_PROBLEMS:
                    raise BadArchive(f"the file has work on over {MAX_PROBLEMS:,} problems")
                for problem in (row.problem for row in new if isinstance(row, ArchivedDraft)):
                    drafts[problem] += 1
                    if drafts[problem] > MAX_DRAFTS_OF_A_PROBLEM:
                        limit = MAX_DRAFTS_OF_A_PROBLEM
                        raise BadArchive(f"one problem would have over {limit} drafts")
            yield

    def _write(self) -> Iterator[None]:
        add = partial(stored.add_rows, self._database, self._owner)
        for number, rows in enumerate(self._batches()):
            outcomes = add(rows, self._clock.mend, resumes=number > 0)
            for row, outcome in zip(rows, outcomes, strict=True):
                self._added[type(row)] += outcome == "added"
                if outcome == "set_aside" and isinstance(row, ArchivedDraft):
                    self._drafts_kept.add(problem_of(row.problem))
            yield

    def _batches(self) -> Iterator[list[ArchivedRow]]:
        rows, size = [], 0
        for row in read_entries(self._file):
            rows.append(row)
            size += row.size
            if len(rows) == _BATCH_ROWS or size >= _BATCH_BYTES:
                yield rows
                rows, size = [], 0
        if rows:
            yield rows
