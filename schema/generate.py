"""Writes the JSON Schema of `tests.json`, from the model that the judge reads it with."""

import json
import sys
from pathlib import Path

from pydantic.json_schema import GenerateJsonSchema

from judge.models.problem import Cases

if __name__ == "__main__":
    schema = {"$schema": GenerateJsonSchema.schema_dialect, **Cases.model_json_schema()}
    Path(sys.argv[1]).write_text(json.dumps(schema, indent=2) + "\n", encoding="utf-8")
