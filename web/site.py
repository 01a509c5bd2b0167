"""The parts of the judge that the routes share, and a visitor's handle on them."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from fastapi import Depends, Request

from judge.catalog import Catalog
from judge.desk import Desk
from judge.references import References
from judge.sandbox.base import Sandbox
from judge.store.store import Store
from web.settings import Settings

T = TypeVar("T")

_IMPORTS_AT_ONCE = 4  # Each is held in memory whole.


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
        self.imports = asyncio.Semaphore(_IMPORTS_AT_ONCE)


@dataclass(frozen=True)
class Visitor:
    site: Site
    owner: str

    async def experiment(self, work: Callable[[], T]) -> T:
        """Run sandbox work that is not stored, out of this visitor's share of the judges."""
        return await asyncio.wrap_future(self.site.desk.experiment(self.owner, work))


async def _visitor(request: Request) -> Visitor:
    return Visitor(request.app.state.site, request.scope["mljudge.owner"])


Visit = Annotated[Visitor, Depends(_visitor)]
