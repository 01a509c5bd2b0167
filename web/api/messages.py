"""JSON on its way in and out."""

import asyncio
import json
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from fastapi import Depends, HTTPException, Request, Response
from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.requests import ClientDisconnect

from judge.source import MAX_SOURCE_BYTES

# Room for the largest source with every byte written as a six-character escape, and arguments.
_MAX_BODY_BYTES = 8 * MAX_SOURCE_BYTES
_BODY_SECONDS = 120
_TOO_LARGE = f"The request is too large. Code may be up to {MAX_SOURCE_BYTES // 1024} kB."


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class Json(Response):
    """Written as ASCII, since a learner's function can return half of a character."""

    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return json.dumps(content, separators=(",", ":"), default=_iso_format).encode()


def json_body(model: type[Body]) -> Any:
    """A dependency that reads the body as a `model`. FastAPI's own reader has no size limit."""

    async def read(request: Request) -> Body:
        content = await read_capped(request, _MAX_BODY_BYTES, _TOO_LARGE)
        try:
            fields = json.loads(content)
        except (ValueError, RecursionError) as error:
            raise HTTPException(400, f"The body is not JSON: {error}.") from None
        if not isinstance(fields, dict):
            raise HTTPException(422, 'The body must be an object, such as {"code": "..."}.')
        try:
            return model.model_validate(fields)
        except ValidationError as invalid:
            raise HTTPException(422, describe_invalid(invalid.errors())) from None

    return Depends(read)


async def read_capped(request: Request, limit: int, too_large: str) -> bytes:
    media_type = request.headers.get("content-type", "").partition(";")[0].strip().lower()
    # No page of another site can send this type without asking first, and we never agree.
    if media_type != "application/json":
        raise HTTPException(415, "Send JSON, with the header `Content-Type: application/json`.")
    if int(request.headers.get("content-length", 0)) > limit:
        raise HTTPException(413, too_large)
    content = bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                content += chunk
                if len(content) > limit:
                    raise HTTPException(413, too_large)
    except TimeoutError:
        raise HTTPException(408, f"The request took over {_BODY_SECONDS} s to arrive.") from None
    except ClientDisconnect:
        raise HTTPException(400, "The request was cut short.") from None
    return bytes(content)


def describe_invalid(errors: Sequence[Mapping[str, Any]]) -> str:
    return " ".join(f"{str(error['loc'][-1])[:40]}: {error['msg']}." for error in errors[:5])


def _iso_format(moment: date) -> str:
    return moment.isoformat()
