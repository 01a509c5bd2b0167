"""The bug hunts that were drawn for single learners, in an assignment."""

from datetime import UTC, datetime

from sqlalchemy import insert, select

from judge.models.marks import Mark
from judge.store.assignment_rows import IS_LIVE
from judge.store.database import StorePart
from judge.store.mark_changes import Scope, recording
from judge.store.marks import sheets_of
from judge.store.people_tables import assigned_hunts, assignments, places
from judge.store.place_rows import IS_ENROLLED, Place

_drawn = assigned_hunts.c


class AssignedHunts(StorePart):
    def add(self, place: Place, mark: Mark, hunt: str) -> str:
        """Gives the hunt that the learner has now: another, if a second request came first."""
        assignment, problem = mark.assignment, mark.problem
        scope = Scope([assignment.id], [place.id], [problem])
        with self._database.write(place.account or "") as connection:
            [sheet] = sheets_of(connection, [assignment], [place], [problem])
            if (known := sheet.marks[problem].hunts) != mark.hunts:
                return known[-1]
            with recording(connection, scope, place.username, "The hunt was begun"):
                row = {"assignment": assignment.id, "place": place.id, "hunt": hunt}
                connection.execute(insert(assigned_hunts), row)
        return hunt

    def is_open_to(self, owner: str, hunt: str) -> bool:
        """To the learner whom it was drawn for, and to the course's staff."""
        is_theirs = (places.c.id == _drawn.place) & (assignments.c.opens_at <= datetime.now(UTC))
        query = (
            select(_drawn.id)
            .join_from(assigned_hunts, assignments)
            .join(places, places.c.course == assignments.c.course)
            .where(_drawn.hunt == hunt, IS_LIVE, places.c.account == owner, IS_ENROLLED)
            .where(is_theirs | (places.c.role != "learner"))
        )
        return self._database.row(query.limit(1)) is not None
