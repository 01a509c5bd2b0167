"""JSON on its way in and out."""

import json
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from dataclasses import asdict
from datetime import date
from typing import Annotated, Any, Generic, TypeVar, get_args

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.requests import ClientDisconnect

from judge.source import MAX_SOURCE_BYTES
from web.api.byte_budget import PIECE_BYTES, Reservation
from web.auth.identity import identity_of
from web.site import CurrentSite

T = TypeVar("T")

# Room for the largest source with every byte written as a six-character escape, and arguments.
_MAX_BODY_BYTES = 8 * MAX_SOURCE_BYTES
# Outside its strings. Parsed, two characters of brackets can take a hundred bytes.
_MAX_STRUCTURE_BYTES = 20_000
_TOO_LARGE = f"The request is too large. Code may be up to {MAX_SOURCE_BYTES // 1024} kB."


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Json(Response, Generic[T]):
    """A reply of the shape `T`, which mypy checks, so that nothing is validated on its way out."""

    media_type = "application/json"

    def __init__(
        self, content: T, status_code: int = 200, headers: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(to_json(content), status_code, headers)


class Router(APIRouter):
    """Reads a parameter `body` as its model, and documents that and a `Json[...]` reply."""

    def add_api_route(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        hints = endpoint.__annotations__
        if getattr(hints["return"], "__origin__", None) is Json:
            (options["response_model"],) = get_args(hints["return"])
        elif not (self.prefix + path).startswith("/api/"):
            options["include_in_schema"] = False
        if model := hints.get("body"):
            # FastAPI's own reader has no size limit.
            hints["body"] = Annotated[model, Depends(_reader_of(model))]
            options["openapi_extra"] = takes(model.model_json_schema())
        options["operation_id"] = endpoint.__name__
        super().add_api_route(path, endpoint, **options)


def takes(schema: dict[str, Any]) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": {Json.media_type: {"schema": schema}}}}


def to_json(content: object) -> bytes:
    """As ASCII, since a learner's function can return half of a character."""

    def plain(value: Any) -> Any:
        if isinstance(value, BaseModel):
            return value.model_dump()
        return value.isoformat() if isinstance(value, date) else asdict(value)

    return json.dumps(content, separators=(",", ":"), default=plain).encode()


def _reader_of(model: type[Body]) -> Callable[..., AsyncIterator[Body]]:
    async def read(request: Request, site: CurrentSite) -> AsyncIterator[Body]:
        identity = identity_of(request)
        budgets = site.transfers.budgets_of(identity.owner if identity else None)
        # Held until the answer, since the body's text stays in memory while its request waits.
        with budgets.bodies.reserve() as reservation:
            yield _parse(model, await _read_whole(request, reservation))

    return read


async def body_pieces(
    request: Request, reservation: Reservation, limit: int | None, too_large: str
) -> AsyncIterator[bytes]:
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    # No page of another site can send this type without asking first, and we never agree.
    if media_type != "application/json":
        raise HTTPException(415, "Send JSON, with the header `Content-Type: application/json`.")
    if limit and int(request.headers.get("content-length", 0)) > limit:
        raise HTTPException(413, too_large)
    chunks, size = request.stream(), 0
    while piece := await reservation.wait_for(_next_piece(chunks)):
        size += len(piece)
        if limit and size > limit:
            raise HTTPException(413, too_large)
        yield piece


async def _next_piece(chunks: AsyncIterator[bytes]) -> bytes:
    """A whole piece, so that a client can't pass for busy by sending a byte now and then."""
    piece = bytearray()
    try:
        while len(piece) < PIECE_BYTES and (chunk := await anext(chunks, b"")):
            piece += chunk
    except ClientDisconnect:
        raise HTTPException(400, "The request was cut short.") from None
    return bytes(piece)


async def _read_whole(request: Request, reservation: Reservation) -> bytearray:
    content = bytearray()
    async for piece in body_pieces(request, reservation, _MAX_BODY_BYTES, _TOO_LARGE):
        content += piece
        if len(content) >= PIECE_BYTES:  # An ordinary request needs no room, and is never refused.
            reservation.hold(len(content))
    return content


def _parse(model: type[Body], content: bytearray) -> Body:
    try:
        text = content.decode(json.detect_encoding(content), "surrogatepass")
        if len(text) > _MAX_STRUCTURE_BYTES and _structure_length(text) > _MAX_STRUCTURE_BYTES:
            raise HTTPException(400, "The body is not JSON of a few fields, as every route takes.")
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise HTTPException(400, f"The body is not JSON: {error}.") from None
    if not isinstance(fields, dict):
        raise HTTPException(422, 'The body must be an object, such as {"code": "..."}.')
    try:
        return model.model_validate(fields)
    except ValidationError as invalid:
        errors = invalid.errors()
        message = describe_invalid(errors)
        if any(error["type"] == "extra_forbidden" for error in errors):
            message += f" This route takes only: {', '.join(model.model_fields)}."
        raise HTTPException(422, message) from None


def _structure_length(text: str) -> int:
    """How much of the JSON lies outside its strings, or at least enough to pass the limit."""
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    parts = unescaped.split('"', _MAX_STRUCTURE_BYTES)
    return len(parts) + sum(map(len, parts[::2]))


def describe_invalid(errors: Sequence[Mapping[str, Any]]) -> str:
    def describe(error: Mapping[str, Any]) -> str:
        cause = "There is no such field" if error["type"] == "extra_forbidden" else error["msg"]
        place = error["loc"][-1] if error["loc"] else "body"
        return f"{str(place)[:40]}: {cause}."

    return " ".join(map(describe, errors[:5]))
