"""An export that 4d585fa wrote, imported today."""

from tests.released.fixtures import WRITTEN, assert_answers, client_of, recorded, serving


def test_an_import_brings_all_of_the_work_once(each_database, sandbox):
    export = recorded("export")
    answers = recorded("sqlite")["local"]["answers"]
    file = {
        "content": (WRITTEN / "export.json").read_bytes(),
        "headers": {"content-type": "application/json"},
    }
    with (
        serving(sandbox, hosted=each_database == "postgres") as server,
        client_of(server) as client,
    ):
        first, second = (client.post("/api/import", **file).json() for _ in range(2))
        assert (first["submissions"], first["drafts"]) == (4, 1)
        assert (second["submissions"], second["drafts"]) == (0, 0)
        assert_answers(client, answers | {"/api/export": export})
