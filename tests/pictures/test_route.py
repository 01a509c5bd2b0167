import httpx
import pytest

from judge.catalog.catalog import Catalog
from judge.models.assignment import AssignmentSettings
from tests.pictures.samples import write_recipes
from tests.web.campus import in_hours
from tests.web.server import Server

URL = "/api/problems/suppress/picture"
CODE = "def suppress(boxes, scores, overlap): return [0]"


@pytest.fixture
def connect(sandbox, pack, request, published):
    def start(due_in_hours=None, **settings):
        server = Server(Catalog([str(write_recipes(pack))]), sandbox, **settings).start()
        request.addfinalizer(server.stop)
        if due_in_hours:
            keys = [server.catalog.find("suppress").key]
            terms = AssignmentSettings("Week 1", keys, in_hours(-2), in_hours(due_in_hours), None)
            server.store.assignments.create(terms)
        client = httpx.Client(base_url=server.url, timeout=60, trust_env=False)
        request.addfinalizer(client.close)
        return client

    return start


def test_the_controls_come_without_the_steps(connect):
    client = connect()
    choices = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9]
    control = {"name": "overlap", "label": "Overlap allowed", "choices": choices, "value": 0.3}
    assert client.get(URL).json() == {"seed": {"value": 1, "max": 9999}, "controls": [control]}
    assert client.get("/api/problems/descend/picture").json()["seed"] is None


@pytest.mark.parametrize("hosted", [False, True])
def test_a_hosted_server_redraws_a_packs_picture_without_the_reference(connect, hosted):
    client = connect(hosted=hosted)
    [figure] = client.post(URL, json={"code": CODE, "values": {"overlap": 0.5}}).json()
    assert figure["yours"]["parts"]["kept"] == [0]
    assert ("parts" in figure["expected"], figure["same"]) == (
        (False, None) if hosted else (True, False)
    )
    assert client.get("/api/submissions").json() == []


@pytest.mark.parametrize(("due_in_hours", "is_shown"), [(1, False), (-1, True)])
def test_an_open_assignment_keeps_the_reference_out_of_a_redraw(
    connect, pack, due_in_hours, is_shown
):
    (pack / "pack.toml").write_text("open_references = true\n")
    client = connect(due_in_hours, hosted=True)
    for settings in ({"seed": 2}, {"values": {"overlap": 0.5}}):
        [figure] = client.post(URL, json={"code": CODE} | settings).json()
        assert ("parts" in figure["expected"], figure["same"] is not None) == (is_shown, is_shown)


def test_a_wrong_call_names_its_cause(connect):
    client = connect()
    for url, body, status, says in [
        (URL, {"values": {"overlap": 7}}, 400, "overlap can't be 7"),
        (URL, {"values": {"overlap": [1]}}, 422, "Input should be"),
        (URL, {"seed": "one"}, 422, "seed"),
        (URL, {"seed": 10**30}, 400, "from 0 to 9999"),
        (URL, {"code": "#" * 300_000}, 413, "over the limit"),
        ("/api/problems/double/picture", {}, 400, "has no picture"),
    ]:
        response = client.post(url, json={"code": CODE} | body)
        assert response.status_code == status
        assert says in response.json()["error"]
