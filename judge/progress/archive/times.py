"""Mends the times that a wrong clock wrote, since imported work is put in order by its times."""

from datetime import UTC, datetime, timedelta

_EARLIEST = datetime(2000, 1, 1, tzinfo=UTC)
_FAST_CLOCK = timedelta(days=1)


class ClockCorrector:
    """An export lists Submits in the order that they were made.

    So one whose time can't be true gets the time of those before it, which keeps its place.
    Give all the times to `note`, and then the same ones to `mend`.
    """

    def __init__(self) -> None:
        self.now = datetime.now(UTC)
        self._true_ones_to_come = 0
        self._reached = self.now

    def note(self, time: datetime) -> None:
        if _EARLIEST < time <= self.now:
            self._true_ones_to_come += 1
            self._reached = min(self._reached, time)

    def mend(self, time: datetime) -> datetime:
        if _EARLIEST < time <= self.now:
            self._true_ones_to_come -= 1
            self._reached = max(self._reached, time)
            return time
        if not self._true_ones_to_come and self.now < time < self.now + _FAST_CLOCK:
            self._reached = self.now
        return self._reached
