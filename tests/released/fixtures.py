"""What mljudge wrote at commit 4d585fa, which every later version must open whole.

Never regenerate or edit the files in `written`: newer code would write what newer code can read.
For a later release, add files beside them.

That commit's own commands and HTTP API made them, with the clock set back:

- `pack` uses each feature of the folder format, and `verify --update` wrote its `feedback.json`.
  `pack.json` holds what a server said of its problems and of some solutions.
- `sqlite.sql` and `postgres.sql` are dumps of two sites on that pack, each killed while one Submit
  waited. The JSON file of the same name holds each visitor's credentials, and what the site
  answered them on each route once it was restarted. Fields that depend on the day are left out.
- `export.json` is `mljudge export` of the SQLite site's local work.

On both sites ada teaches. Ann has hints, a revealed reference, a Run, a rejudged Submit and no
attempts left on `centre`. Bob has an imported Submit, a late one, and the one that waits.
"""

import json
from contextlib import contextmanager
from operator import itemgetter
from pathlib import Path

import httpx

from judge.catalog.catalog import Catalog
from tests.web.server import Server

WRITTEN = Path(__file__).parent / "written"
PACK = WRITTEN / "pack"


def text_of(name):
    return (WRITTEN / name).read_text(encoding="utf-8")


def recorded(name):
    return json.loads(text_of(f"{name}.json"))


def old_fields(answer, old):
    """The answer without the fields that were added since `old`, at any depth."""
    if isinstance(answer, dict) and isinstance(old, dict):
        return {key: old_fields(answer[key], old[key]) for key in old if key in answer}
    if isinstance(answer, list) and isinstance(old, list) and len(answer) == len(old):
        return list(map(old_fields, answer, old))
    return answer


@contextmanager
def serving(sandbox, **settings):
    server = Server(Catalog([str(PACK)]), sandbox, **settings)
    try:
        yield server.start()
    finally:
        server.stop()


def client_of(server, headers=None):
    return httpx.Client(
        base_url=server.url, headers=headers, timeout=60, trust_env=False, verify=False
    )


def assert_answers(client, answers):
    """`answers` is what the release gave, by route."""
    for route, old in answers.items():
        response = client.get(route)
        assert response.status_code == 200, route
        answer = response.text if route.endswith(".csv") else response.json()
        if route == "/api/export":  # It was in order of time, and is now in the order stored.
            answer["submissions"].sort(key=itemgetter("created_at"))
        assert old_fields(answer, old) == old, route
