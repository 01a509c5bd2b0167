"""Learns from the likelier edits which places in the code bear on the wrong parts alone."""

from collections import Counter
from collections.abc import Iterable, Iterator

from judge.explain.marks import BROKEN, Mark
from judge.sandbox.inside.edits.code import Splice

_FAR_FETCHED = 4.5
_ENOUGH_PROBES = 3

_Edit = tuple[float, list[Splice]]
_Place = tuple[tuple[int, int], ...]


class Places:
    """Most edits are far-fetched, and there is seldom time to try those everywhere."""

    def __init__(self, before: Mark) -> None:
        self._before = before
        self._probes: Counter[_Place] = Counter()
        self._promising: set[_Place] = set()

    def note(self, splices: list[Splice], after: Mark) -> None:
        """What an edit did on the input that `before` is from."""
        if after != BROKEN:
            self._probes[place := _place_of(splices)] += 1
            if after != self._before and after.right >= self._before.right:
                self._promising.add(place)

    def in_order(self, edits: Iterable[_Edit]) -> Iterator[_Edit]:
        """Those come last whose place has so far changed nothing, or spoilt what was right."""
        postponed = []
        for cost, splices in edits:
            place = _place_of(splices)
            is_in_doubt = self._probes[place] >= _ENOUGH_PROBES and place not in self._promising
            if is_in_doubt and cost >= _FAR_FETCHED:
                postponed.append((cost, splices))
            else:
                yield cost, splices
        yield from postponed


def _place_of(splices: list[Splice]) -> _Place:
    return tuple((start, end) for start, end, _ in splices)
