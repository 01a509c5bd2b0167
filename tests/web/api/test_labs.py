"""A lab on a site: its rows, its scores, and what it doesn't offer."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor

from judge.catalog.catalog import Catalog
from judge.queue.shares import DEFAULT_JUDGES
from tests.databases import ON_EACH_DATABASE, eventually
from tests.labs.support import BEANS, RIGHT, SETTINGS, STARTER, write_lab
from tests.sandboxes import HeldLabs
from tests.web import solutions
from tests.web.api.test_openapi import check
from tests.web.server import Server

LAB = "/api/problems/beans"


@ON_EACH_DATABASE
def test_the_best_submit_is_kept_and_goes_with_an_export(pack, host):
    write_lab(pack)
    campus = host()
    ann, bob = campus.member("ann"), campus.member("bob")

    def best(client):
        check(answer := client.get(LAB), 200)
        return answer.json()["best_score"]

    assert ann.post(f"{LAB}/run", json={"code": RIGHT}).json()["score"] == 1
    assert best(ann) is None
    for code, so_far in [(STARTER, 0.5), (RIGHT, 1), (STARTER, 1), ("(", 1)]:
        check(ann.post(f"{LAB}/submit", json={"code": code}), 200)
        assert best(ann) == so_far
    assert best(bob) is None

    assert bob.post("/api/import", json=ann.get("/api/export").json()).json()["submissions"] == 4
    assert best(bob) == 1
    listed = bob.get("/api/submissions").json()
    assert [each["score"] for each in listed] == [None, 0.5, 1, 0.5]
    card = bob.get(f"/api/submissions/{listed[1]['id']}").json()["scorecard"]
    assert (card["reached"], card["table"]["counts"]) == ("baseline", [[6, 0], [6, 0]])


def test_only_the_training_rows_can_be_had_and_text_stays_text(pack, serve, visit):
    remarks = BEANS.replace("length,serial", "length,remark").replace(",70", ",=70")
    write_lab(pack, SETTINGS + 'text = "remark"', beans_csv=remarks)
    client = visit(serve())
    check(answer := client.get(f"{LAB}/data"), 200)
    data, file = answer.json(), client.get(f"{LAB}/data.csv")
    assert len(data["X"]) == 20
    assert data["y"] == [int(text >= "=7020") for text in data["X"]]
    assert file.headers["content-disposition"] == 'attachment; filename="beans.csv"'
    rows = [[f"'{text}", str(label)] for text, label in zip(data["X"], data["y"], strict=True)]
    assert list(csv.reader(io.StringIO(file.content.decode("utf-8-sig")))) == [
        ["remark", "kind"],
        *rows,
    ]
    assert "=70" not in client.get(LAB).text + client.get("/problems/beans").text
    assert client.get("/problems/beans/files/beans.csv").status_code == 404
    assert client.get("/api/problems/double/data").json()["error"].endswith("so it has no data.")


def test_what_makes_no_sense_for_a_lab_is_not_offered(pack, serve, visit):
    write_lab(pack, SETTINGS.replace('"accuracy"', '"adjusted Rand index"'))
    client = visit(serve())
    assert client.get(f"{LAB}/data").json()["y"] is None
    offers = (
        "offers_explain",
        "offers_measure",
        "offers_hunts",
        "takes_custom_input",
        "has_picture",
    )
    assert {client.get(LAB).json()[name] for name in offers} == {False}
    for route, body in [("explain", {}), ("try", {"args": {}})]:
        answer = client.post(f"{LAB}/{route}", json={"code": RIGHT} | body)
        assert (answer.status_code, answer.json()["error"][:5]) == (400, "A lab")
    assert client.post(f"{LAB}/measure", json={"code": RIGHT}).json()["sizes"] == []


def test_guests_labs_keep_no_guest_at_their_address_waiting(pack, sandbox, warm_data_dir, visit):
    write_lab(pack)
    server = Server(Catalog([str(pack)]), held := HeldLabs(sandbox), hosted=True).start()
    guests = [visit(server) for _ in range(DEFAULT_JUDGES)]
    try:
        with ThreadPoolExecutor(len(guests)) as tabs, held:
            for guest in guests:
                guest.get("/api/site")
            long = [
                tabs.submit(each.post, f"{LAB}/submit", json={"code": RIGHT}) for each in guests
            ]
            eventually(
                lambda: server.site.guest_turns_in["long"].addresses.lengths.total() == len(guests)
            )
            quick = guests[0].post("/api/problems/double/submit", json={"code": solutions.RIGHT})
            assert quick.json()["verdict"] == "accepted"
            assert not any(each.done() for each in long)
        assert {each.result().json()["score"] for each in long} == {1}
    finally:
        server.stop()
