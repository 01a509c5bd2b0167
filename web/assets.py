"""The built front end. Its file names hold a hash of their contents."""

import json
from pathlib import Path
from typing import Any

from starlette.responses import Response
from starlette.staticfiles import PathLike, StaticFiles

from judge.errors import UserError

FOLDER = Path(__file__).with_name("static")
NOTICES = FOLDER / "THIRD-PARTY-NOTICES.txt"
# Not from `mimetypes`, which believes the machine: Windows often calls a script plain text.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}


class Assets(StaticFiles):
    def __init__(self) -> None:
        asset_urls()  # Says what to do if there is no build.
        super().__init__(directory=FOLDER)

    def file_response(self, full_path: PathLike, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(full_path, *args, **kwargs)
        suffix = Path(full_path).suffix
        response.headers["content-type"] = _MEDIA_TYPES.get(suffix, "application/octet-stream")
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
