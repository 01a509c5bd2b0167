"""The parts of the judge that the routes share, and a visitor's handle on them."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from functools import cached_property, partial
from typing import Annotated, Any, TypeVar

from anyio import to_thread
from fastapi import Depends, Request

from judge.catalog.catalog import Catalog
from judge.courses.visibility import catalog_for, courses_with_waiting
from judge.errors import UserError
from judge.grading.graders import grader_of
from judge.models.problem import Lane
from judge.progress.hunts import Hunts
from judge.progress.references import References
from judge.queue.submit import Queue
from judge.sandbox.base import Sandbox
from judge.store.interviews import StoredInterview
from judge.store.owners import is_guest
from judge.store.store import Store
from judge.study.learner import Learner
from judge.study.study import Study
from web.api.transfers import TransferScheduler
from web.auth.address import address_of
from web.auth.identity import Identity, SignInNeeded, identity_of
from web.auth.passwords import PasswordChecker
from web.guest_turns import GuestTurns
from web.settings import SiteSettings
from web.zones import usual_zone

T = TypeVar("T")


class Site:
    """It uses these parts, and leaves closing them to its maker."""

    def __init__(
        self, settings: SiteSettings, catalog: Catalog, sandbox: Sandbox, store: Store, queue: Queue
    ) -> None:
        self.settings = settings
        self._catalog = catalog  # A route has only its visitor's, which hides closed problems.
        self.sandbox = sandbox
        self.store = store
        self.queue = queue
        self.references = References(store, catalog, hosted=settings.hosted)
        self.hunts = Hunts(store, catalog, sandbox, self.references)
        self.clock: Callable[[], datetime] = partial(datetime.now, UTC)
        """For plans, practice and mock interviews."""
        self.password_checker = PasswordChecker(store)
        self.transfers = TransferScheduler(hosted=settings.hosted)
        self.guest_turns = GuestTurns()
        self.guest_turns_in: dict[Lane, GuestTurns] = {
            "quick": self.guest_turns,
            "long": GuestTurns(),
        }
        queue.explains.guests_held_back = self.guest_turns.held_back
        self._health_check: asyncio.Future[str | None] | None = None

    async def catalog_for(self, owner: str, identity: Identity) -> Catalog:
        has_private = not all(pack.bundled for pack in self._catalog.packs.values())
        if not (self.settings.hosted and has_private):
            return self._catalog
        is_instructor = bool(identity.login and identity.login.account.is_instructor)
        return await to_thread.run_sync(
            lambda: catalog_for(self.store, self._catalog, owner, is_instructor=is_instructor)
        )

    def courses_with_waiting(self) -> set[int]:
        return courses_with_waiting(self.store, self._catalog)

    async def trouble(self) -> str | None:
        """Why the site can't judge. Those who ask together share one check."""
        if self._health_check is None or self._health_check.done():
            self._health_check = asyncio.ensure_future(to_thread.run_sync(self.queue.trouble))
        return await asyncio.shield(self._health_check)


class ClientLeft(UserError):
    def __init__(self) -> None:
        super().__init__("The request was given up.")


@dataclass(frozen=True)
class Visitor:
    site: Site
    owner: str
    request: Request
    is_new_guest: bool
    catalog: Catalog
    """The problems that exist for this visitor."""

    @property
    def store(self) -> Store:
        return self.site.store

    @cached_property
    def interview(self) -> StoredInterview | None:
        """Their mock interview, if one is under way. The first look asks the database."""
        return self.store.interviews.running(self.owner, self.site.clock())

    def study(self, zone: tzinfo | None = None) -> Study:
        site = self.site
        zone = zone or usual_zone(self.request, hosted=site.settings.hosted)
        learner = Learner(site.store, self.catalog, site.references, self.owner, site.clock(), zone)
        return Study(learner, lambda: site.sandbox, lambda name: not site.queue.get_ready_for(name))

    async def run_unstored(self, work: Callable[[], T], lane: Lane = "quick") -> T:
        """Run sandbox work that is not stored, out of this visitor's share of the judges."""
        async with self.turn(lane):
            done = self.site.queue.experiment(self.owner, work, lane)
            return await self.while_connected(asyncio.wrap_future(done))

    async def run_unwatched(self, work: Callable[[], T]) -> T:
        """As `run_unstored`, for a request whose unread body would pass for hanging up."""
        async with AsyncExitStack() as held:
            if is_guest(self.owner):
                await self._take_turn("quick", held)
            return await asyncio.wrap_future(self.site.queue.experiment(self.owner, work))

    @asynccontextmanager
    async def turn_at(self, name: str, *, outlasts_caller: bool = False) -> AsyncIterator[None]:
        """A `turn` in the lane of that problem. Only a guest needs one, and so the look-up."""
        lane: Lane = "quick"
        if is_guest(self.owner):
            with suppress(UserError):  # Handing it in will say what is wrong.
                lane = grader_of(await to_thread.run_sync(self.catalog.find, name)).lane
        async with self.turn(lane, outlasts_caller=outlasts_caller):
            yield

    @asynccontextmanager
    async def turn(self, lane: Lane, *, outlasts_caller: bool = False) -> AsyncIterator[None]:
        """A guest's sandbox work waits here, where it has cost nothing yet."""
        async with AsyncExitStack() as held:
            if is_guest(self.owner):
                taken = asyncio.ensure_future(self._take_turn(lane, held))
                waits_on = outlasts_caller and not self.is_new_guest
                await (taken if waits_on else self.while_connected(taken))
            yield

    async def _take_turn(self, lane: Lane, held: AsyncExitStack) -> None:
        address = address_of(self.request, self.site.settings)
        guest = None if self.is_new_guest else self.owner
        await self.site.guest_turns_in[lane].take(address, guest, held)

    async def while_connected(self, outcome: asyncio.Future[T]) -> T:
        """Wait for it, or cancel it and raise `ClientLeft`. The body must have been read."""
        hang_up = asyncio.ensure_future(self.request.receive())
        either: list[asyncio.Future[Any]] = [outcome, hang_up]
        try:
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for each in either:
                each.cancel()
        if outcome.cancelled() or not outcome.done():
            raise ClientLeft
        return outcome.result()


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


async def visitor_of(request: Request) -> Visitor:
    identity = identity_of(request)
    if identity is None or identity.owner is None:
        raise SignInNeeded
    # A page names whom it was made for, so that a tab left open can't save into another's account.
    viewer = request.headers.get("mljudge-viewer", identity.owner)
    has_no_cookies = identity.is_new_guest and is_guest(viewer)
    if viewer != identity.owner and not has_no_cookies:
        if identity.login is None and not is_guest(viewer):
            raise SignInNeeded("Your session has ended.")
        raise SignInNeeded("You are no longer signed in as you were. Reload the page.")
    site: Site = request.app.state.site
    catalog = await site.catalog_for(identity.owner, identity)
    return Visitor(site, identity.owner, request, identity.is_new_guest, catalog)


CurrentSite = Annotated[Site, Depends(_site)]
"""For a route that is open to all, even where there are no guests."""

CurrentVisitor = Annotated[Visitor, Depends(visitor_of)]
