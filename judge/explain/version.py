"""The learner's code after no edit, one or two, and how it has done so far."""

import re
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Self

from judge.explain.marks import RETURNED, SHAPE, Mark
from judge.models.explanation import Edit
from judge.sandbox.inside.edits.code import Splice

_NAME = re.compile(r"\b[^\W\d]\w*")


@dataclass
class Version:
    source: str
    parent: Self | None = None
    cost: float = 0
    splices: list[Splice] = field(default_factory=list)
    marks: dict[int, Mark] = field(default_factory=dict)
    """By position among the search's inputs."""

    @property
    def is_right(self) -> bool:
        return all(mark.is_right for mark in self.marks.values())

    def gains(self, positions: list[int] | None = None) -> list[str]:
        """What is right on each input, and was not before the edit."""
        assert self.parent
        before = self.parent.marks
        return [n for i in positions or self.marks for n in self.marks[i].right - before[i].right]

    @property
    def losses(self) -> int:
        assert self.parent
        before = self.parent.marks
        return sum(len(before[index].right - mark.right) for index, mark in self.marks.items())

    @property
    def share_mended(self) -> float:
        """Of the wrong answers and parts of answers."""
        assert self.parent
        names = {name for mark in self.marks.values() for name in mark.right} - {RETURNED, SHAPE}
        wrong = sum(len(names - mark.right) for mark in self.parent.marks.values())
        return sum(name in names for name in self.gains()) / max(1, wrong)

    @property
    def drops_a_name(self) -> bool:
        return len(_NAME.findall(self.source)) < len(_NAME.findall(self.original))

    @property
    def hides_an_error(self) -> bool:
        """Code that raised an error runs once the step that raised it is left out."""
        return self.drops_a_name and RETURNED in self.gains()

    @property
    def original(self) -> str:
        return self.parent.original if self.parent else self.source

    @property
    def lines(self) -> list[int]:
        """Those of the original that the edits change or move."""
        if not self.parent:
            return []
        source, lines = self.parent.source, self.parent.lines
        for start, end, _ in self.splices:
            if end > start:
                lines.append(_line_before(self.original, source, source.count("\n", 0, start)) + 1)
        return sorted(set(lines))

    @property
    def edits(self) -> list[Edit]:
        old, new = self.original.split("\n"), self.source.split("\n")
        return [
            Edit(line=start + 1, before=old[start:end], after=new[first:last])
            for change, start, end, first, last in _compared(old, new).get_opcodes()
            if change != "equal"
        ]


def _line_before(original: str, edited: str, index: int) -> int:
    old, new = original.split("\n"), edited.split("\n")
    changes = _compared(old, new).get_opcodes()
    return next(
        (
            min(start + index - first, end - 1)
            for _, start, end, first, last in changes
            if index < last
        ),
        len(old) - 1,
    )


def _compared(old: list[str], new: list[str]) -> SequenceMatcher[str]:
    return SequenceMatcher(None, old, new, autojunk=False)
