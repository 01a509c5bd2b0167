"""The base of the judge's data models."""

import hashlib

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    # Deferred, so that a command pays only for the validators that it uses.
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        defer_build=True,
        ser_json_inf_nan="constants",
        json_schema_serialization_defaults_required=True,
    )


def digest(*parts: str) -> str:
    """A hash that stored files and verdicts carry, so it must never change."""
    text = "\0".join(parts).encode(errors="surrogatepass")  # A path need not be UTF-8.
    return hashlib.sha256(text).hexdigest()[:16]
