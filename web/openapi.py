"""The OpenAPI document. `python -m web.openapi` prints a hosted site's, with nothing started."""

import json
from functools import cache
from importlib.metadata import version
from typing import Any

from fastapi.openapi.utils import get_openapi
from pydantic.json_schema import models_json_schema

from judge.models.api import ProblemPage
from web.routes import all_routes


@cache
def openapi_document(*, hosted: bool) -> dict[str, Any]:
    routes = all_routes(hosted=hosted).routes
    document = get_openapi(title="mljudge", version=version("mljudge"), routes=routes)
    # No route answers with this, but the front end is checked against it.
    _, page = models_json_schema(
        [(ProblemPage, "serialization")], ref_template="#/components/schemas/{model}"
    )
    document["components"]["schemas"] = page["$defs"] | document["components"]["schemas"]
    return document


if __name__ == "__main__":
    print(json.dumps(openapi_document(hosted=True), indent=2))
