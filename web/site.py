"""The parts of the judge that the routes share, and a visitor's handle on them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, Request

from judge.catalog import Catalog
from judge.desk import Desk, DeskBusy
from judge.references import References
from judge.sandbox.base import Sandbox
from judge.store.store import Store
from web.settings import Settings

T = TypeVar("T")

_EXPERIMENTS_AT_ONCE = 4
_EXPERIMENTS_WAITING = 100


class Site:
    """It uses these parts, and leaves closing them to its maker."""

    def __init__(
        self, settings: Settings, catalog: Catalog, sandbox: Sandbox, store: Store, desk: Desk
    ) -> None:
        self.settings = settings
        self.catalog = catalog
        self.sandbox = sandbox
        self.store = store
        self.desk = desk
        self.references = References(store, catalog, hosted=settings.hosted)
        self._experiments = CapacityLimiter(_EXPERIMENTS_AT_ONCE)

    async def experiment(self, work: Callable[[], T]) -> T:
        """Run sandbox work that is not stored, on threads that pages and saves never wait for."""
        if self._experiments.statistics().tasks_waiting >= _EXPERIMENTS_WAITING:
            raise DeskBusy
        return await to_thread.run_sync(work, limiter=self._experiments)


@dataclass(frozen=True)
class Visitor:
    site: Site
    owner: str


async def _visitor(request: Request) -> Visitor:
    return Visitor(request.app.state.site, request.scope["mljudge.owner"])


Visit = Annotated[Visitor, Depends(_visitor)]
