"""The base of the judge's data models."""

import hashlib
from pkgutil import resolve_name
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict
from pydantic_core import CoreSchema, core_schema


class Model(BaseModel):
    # Deferred, so that a command pays only for the validators that it uses.
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        ser_json_inf_nan="constants",
        json_schema_serialization_defaults_required=True,
    )


def deferred(place: str) -> Any:
    """Start-up: as a field's type, the model at "module:Class", imported only for a value of it."""
    return Annotated[Any, _Deferred(place)]


class _Deferred:
    def __init__(self, place: str) -> None:
        self._place = place

    def __get_pydantic_core_schema__(self, *_: object) -> CoreSchema:
        # A newer site may send more fields.
        return core_schema.no_info_plain_validator_function(
            lambda value: resolve_name(self._place).model_validate(value, extra="ignore")
        )

    def __get_pydantic_json_schema__(self, _: object, describe: Any) -> Any:
        (model := resolve_name(self._place)).model_rebuild()
        # Within a union, so that it is listed under its own name.
        return describe(core_schema.union_schema([model.__pydantic_core_schema__]))


def digest(*parts: str) -> str:
    """A hash that stored files and verdicts carry, so it must never change."""
    text = "\0".join(parts).encode(errors="surrogatepass")  # A path need not be UTF-8.
    return hashlib.sha256(text).hexdigest()[:16]
