"""`mljudge serve`: binds the port, checks the sandbox, and runs the app until it is stopped."""

import errno
import gc
import os
import secrets
import signal
import socket
import sys
from contextlib import suppress
from dataclasses import replace
from ipaddress import ip_address

import uvicorn

from judge.catalog.catalog import Catalog
from judge.catalog.plans import faults_in_plans
from judge.errors import UserError
from judge.queue import telemetry
from judge.queue.submit import Queue
from judge.sandbox.base import Sandbox
from judge.sandbox.selfcheck import find_breaches
from judge.sandbox.start import start_sandbox
from judge.store.quotas import quotas
from judge.store.store import Store, database_url
from web.app import create_app
from web.settings import (
    SiteSettings,
    authority,
    parse_public_url,
    parse_repository_url,
    with_admission,
)
from web.site import Site


def serve(
    *,
    host: str,
    port: int,
    packs: list[str],
    public_url: str | None,
    metrics: tuple[str, int | None],
) -> None:
    public_origin = parse_public_url(public_url) if public_url else None
    repository_url = os.environ.get("MLJUDGE_REPOSITORY_URL")
    catalog = Catalog(packs)
    with listen(host, port) as listener, start_sandbox() as sandbox, Store() as store:
        is_loopback = ip_address(listener.getsockname()[0]).is_loopback
        settings = SiteSettings(
            hosted=bool(public_origin or database_url()) or not is_loopback,
            public_origin=public_origin,
            repository_url=parse_repository_url(repository_url) if repository_url else None,
        )
        quotas()  # A wrong setting is named now, and not at the first write.
        settings = with_admission(settings, os.environ)
        breaches = find_breaches(sandbox, [*store.database.files, *catalog.secret_files()])
        settings = allow_for_breaches(settings, breaches)
        telemetry.start_logging(quiet=not settings.hosted)
        with open_queue(store, catalog, sandbox) as queue, telemetry.serving_metrics(*metrics):
            telemetry.WAITING.set_function(lambda: sum(map(len, queue.waiting_in.values())))
            server = create_server(Site(settings, catalog, sandbox, store, queue))
            gc.freeze()  # What is loaded by now stays, so no collection need pause to scan it.
            # Uvicorn raises the signal again once it has stopped, and the rest must close too.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            with suppress(KeyboardInterrupt):
                _announce(settings, listener, catalog, sandbox)
                server.run([listener])


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise UserError(f"There is no port {port}. Give --port a number up to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise UserError(
                f"Port {port} is in use, perhaps by another mljudge. "
                "Stop that program, or choose another port with --port."
            ) from None
        raise UserError(f"Can't listen on {authority(host, port)}: {error.strerror}.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def create_server(site: Site) -> uvicorn.Server:
    # A request waits this long at each of its many turns, while a thread parses someone's import.
    sys.setswitchinterval(0.0005)
    config = uvicorn.Config(
        create_app(site),
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=False,  # The middleware must see a forwarded request as it came.
        ws="none",
        timeout_graceful_shutdown=5,
    )
    return uvicorn.Server(config)


def allow_for_breaches(settings: SiteSettings, breaches: list[str]) -> SiteSettings:
    """A sandbox that can't be relied on serves this machine's own user and nobody else."""
    if not breaches:
        return settings
    found = "".join(f"\n  {breach}" for breach in breaches)
    if settings.hosted:
        raise UserError(
            f"Refusing to serve others, because their code would not be confined:{found}\n"
            "Host on Linux with the sandbox on, or leave out --host, --public-url "
            "and MLJUDGE_DATABASE_URL."
        )
    print(f"Code is not confined here, so only this address lets you in:{found}", file=sys.stderr)
    return replace(settings, token=secrets.token_urlsafe(24))


def open_queue(store: Store, catalog: Catalog, sandbox: Sandbox) -> Queue:
    if not database_url():
        return Queue(store, catalog, sandbox)
    from judge.queue.postgres import PostgresQueue  # noqa: PLC0415 (it needs an extra)

    return PostgresQueue(store, catalog, sandbox)


def _announce(
    settings: SiteSettings, listener: socket.socket, catalog: Catalog, sandbox: Sandbox
) -> None:
    for fault in catalog.faults() + faults_in_plans(catalog):
        print(fault, file=sys.stderr)
    host, port = listener.getsockname()[:2]
    everywhere = ip_address(host).is_unspecified  # Which browsers refuse to open.
    url = f"http://{authority('localhost' if everywhere else host, port)}/"
    if settings.token:
        url += f"?token={settings.token}"
    if everywhere:
        url += " and at every other address of this machine"
    guests = "on" if settings.guests else "off"
    hosted = f"hosted: registration {settings.registration}, guests {guests}"
    mode = hosted if settings.hosted else "personal: this machine only"
    print(f"mljudge is at {url}")
    if settings.public_origin:
        print(f"  Public    {settings.public_origin}")
    print(f"  Problems  {len(catalog.summaries())}")
    print(f"  Mode      {mode}")
    print(f"  Sandbox   {sandbox.description}")
    print("Press Ctrl+C to stop.", flush=True)
