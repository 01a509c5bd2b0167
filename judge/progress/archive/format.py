"""Reads an archive, and checks its form."""

from collections.abc import Iterator
from typing import BinaryIO

from pydantic import ValidationError

from judge.errors import UserError
from judge.progress.archive.reader import JsonReader, NotJson, ValueTooLarge
from judge.store.archive_rows import (
    ArchivedDismissal,
    ArchivedDraft,
    ArchivedHelp,
    ArchivedInterview,
    ArchivedPlan,
    ArchivedRow,
    ArchivedSubmission,
)

FORMAT = "mljudge-archive"
VERSION = 1

_NOT_AN_EXPORT = "the file is not an export from mljudge"
_MAX_FAULTS_LISTED = 1000


class BadArchive(UserError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"Nothing was imported: {cause}.")


_LISTS: dict[str, type[ArchivedRow]] = {
    "submissions": ArchivedSubmission,
    "drafts": ArchivedDraft,
    "help": ArchivedHelp,
    "plans": ArchivedPlan,
    "dismissals": ArchivedDismissal,
    "interviews": ArchivedInterview,
}
_FIELDS = ("format", "version", *_LISTS)
_OPTIONAL = {"plans", "dismissals", "interviews"}


def read_entries(file: BinaryIO) -> Iterator[ArchivedRow]:
    """From the file's start. It may raise `BadArchive` at any point, even after the last one."""
    try:
        yield from _entries(JsonReader(file))
    except NotJson as error:
        raise BadArchive(f"the file is not JSON ({error})") from None
    except ValueTooLarge:
        raise BadArchive("the file holds a value far larger than any in an export") from None


def is_whole_archive(file: BinaryIO) -> bool:
    """Whether it is one to its end. What it holds is not checked, for it may be a newer site's."""
    reader, fields = JsonReader(file), set()
    try:
        for key in reader.fields():
            fields.add(key)
            for _ in reader.items() if reader.peek() == "[" else [reader.value()]:
                pass
        reader.finish()
    except (NotJson, ValueTooLarge):
        return False
    return "format" in fields


def _entries(reader: JsonReader) -> Iterator[ArchivedRow]:
    if reader.peek() != "{":
        reader.value()
        raise BadArchive(_NOT_AN_EXPORT)
    seen: set[str] = set()
    for key in reader.fields():
        if key in seen or key not in _FIELDS:
            stray = f"at {key[:40]!a}: the field is unknown or repeated"
            raise BadArchive(stray if "format" in seen else _NOT_AN_EXPORT)
        seen.add(key)
        if key == "format":
            if reader.value() != FORMAT:
                raise BadArchive(_NOT_AN_EXPORT)
        elif key == "version":
            _check_version(reader.value())
        elif reader.peek() == "[":
            for index, item in enumerate(reader.items()):
                yield _validate(_LISTS[key], item, f"{key}.{index}")
        else:
            reader.value()
            raise BadArchive(f"at {key}: it should be a list")
    reader.finish()
    if missing := [field for field in _FIELDS if field not in seen | _OPTIONAL]:
        raise BadArchive(f"the file has no {missing[0]}" if "format" in seen else _NOT_AN_EXPORT)


def _check_version(version: object) -> None:
    if isinstance(version, int) and version > VERSION:
        raise BadArchive("the file comes from a newer mljudge, so upgrade this one")
    if version != VERSION:
        raise BadArchive(f"at version: it should be {VERSION}")


def _validate(model: type[ArchivedRow], item: object, place: str) -> ArchivedRow:
    try:
        return model.model_validate(item)
    except ValidationError as error:
        if error.error_count() > _MAX_FAULTS_LISTED:  # Listing them takes a kilobyte for each.
            raise BadArchive(f"at {place}: it has {error.error_count():,} faults") from None
        first = error.errors()[0]
        place = ".".join(map(str, (place, *first["loc"])))
        cause = first["msg"].removeprefix("Value error, ").rstrip(".")
        raise BadArchive(f"at {place[:200]}: {cause}") from None
