"""The base of the judge's data models."""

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
