"""The built front end. Its file names hold a hash of their contents."""

import json
from pathlib import Path
from typing import Any

from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from judge.errors import UserError

FOLDER = Path(__file__).with_name("static")
NOTICES = FOLDER / "THIRD-PARTY-NOTICES.txt"


class Assets(StaticFiles):
    def __init__(self) -> None:
        asset_urls()  # Says what to do if there is no build.
        super().__init__(directory=FOLDER)

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["cache-control"] = "public, max-age=31536000, immutable"
        return response


def asset_urls() -> dict[str, list[str]]:
    """For each entry point, its URL and those of its imports. A rebuild shows at once."""
    try:
        manifest = json.loads((FOLDER / "manifest.json").read_bytes())
    except FileNotFoundError:
        raise UserError(
            "The front end is not built. Run `npm ci && npm run build` in web/frontend."
        ) from None
    return {entry: [f"/static/{name}" for name in names] for entry, names in manifest.items()}
