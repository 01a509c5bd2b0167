"""Counts and times every answer, for the metrics and the log."""

import time

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from judge.queue.telemetry import note_request


class TimingMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = time.perf_counter()
        status = 500

        async def send_and_note(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, send_and_note)
        finally:
            if scope["type"] == "http":
                route = getattr(scope.get("route"), "path", "other")
                note_request(scope["method"], route, status, time.perf_counter() - started)
