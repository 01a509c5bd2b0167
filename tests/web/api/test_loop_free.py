"""The loop-free mark, from a Submit to every place that shows it."""

from tests.grading.looping import make_problem, solution


def test_the_mark_is_earned_kept_and_carried(each_database, serve, visit, tmp_path):
    make_problem(tmp_path / "marked", "vectorise: [rows]")
    server = serve([tmp_path / "marked" / "pack"], hosted=True)
    first, second = visit(server), visit(server)

    def submit(statements):
        return first.post("/api/problems/f/submit", json={"code": solution(statements)}).json()

    def shown_to(client):
        progress = client.get("/api/progress").json()
        assert progress["loop_free_total"] == 1
        return {
            client.get("/api/problems").json()[0]["loop_free"],
            progress["loop_free"] == 1,
            "Loop-free" in client.get("/").text,
            'id="loop-free" hidden' not in client.get("/problems/f").text,
        }

    assert submit("[row for row in X]")["loop_free"] is False
    assert shown_to(first) == {False}
    assert submit("pass")["loop_free"] is True
    submit("[row for row in X]")
    assert shown_to(first) == {True}
    second.post("/api/import", json=first.get("/api/export").json()).raise_for_status()
    assert shown_to(second) == {True}
