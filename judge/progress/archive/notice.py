"""What a learner is told of an import, alike on the page and in the terminal."""

from collections.abc import Collection, Iterable

from judge.model import Model
from judge.models.hunt import split_hunt_name
from judge.models.problem import Summary

_MAX_NAMED = 5


class Imported(Model):
    """What an import added."""

    submissions: int
    drafts: int
    drafts_kept: list[str]
    """Keys of the problems that had a different draft already. The file's was set aside."""
    notes: list[str] = []
    """Sentences about those, and about problems that are absent here."""


def notes_on(
    problems: Collection[str], drafts_kept: Collection[str], catalog: Iterable[Summary]
) -> list[str]:
    titles = {summary.key: summary.title for summary in catalog}
    for key in problems:
        origin, tags = split_hunt_name(key)
        if key not in titles and (title := titles.get(origin)):
            titles[key] = f"Bug hunt: {title}" if tags else title

    def names(keys: Collection[str]) -> str:
        named = sorted(titles.get(key) or key.rpartition(":")[2][:80] for key in keys)
        more = f" and {len(named) - _MAX_NAMED:,} more" if len(named) > _MAX_NAMED else ""
        return ", ".join(f"“{name}”" for name in named[:_MAX_NAMED]) + more

    notes = []
    if drafts_kept:
        notes.append(
            f"Your own draft stays in the editor for {names(drafts_kept)}. "
            "The file's draft is kept beside it, on the problem's page."
        )
    if absent := [key for key in problems if key not in titles]:
        count = "1 problem that is" if len(absent) == 1 else f"{len(absent):,} problems that are"
        notes.append(
            f"The file has work on {count} absent here: {names(absent)}. "
            "That work is stored, and shows wherever the problem's pack is in use."
        )
    return notes
