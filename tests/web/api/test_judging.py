import json
import socket
import time

import pytest

from judge.source import MAX_SOURCE_BYTES
from tests.databases import ON_EACH_DATABASE
from tests.web.solutions import ENDLESS, RIGHT, WRONG

SUBMIT = "/api/problems/double/submit"
JSON = {"content-type": "application/json"}


def history(client, **query):
    return client.get("/api/submissions", params=query).json()


def test_a_problem_answers_to_each_of_its_names(client):
    for name in ("2", "column-sums", "column_sums", "pack:column-sums"):
        assert client.get(f"/api/problems/{name}").json()["title"] == "Column sums"


@ON_EACH_DATABASE
def test_submit_judges_every_case_and_run_only_the_examples(client):
    submitted = client.post(SUBMIT, json={"code": RIGHT})
    ran = client.post("/api/problems/double/run", json={"code": RIGHT})

    assert (submitted.status_code, ran.status_code) == (200, 200)
    expected = {"verdict": "accepted", "passed": 5, "total": 5, "diagnosis": None}
    assert submitted.json().items() >= (expected | {"counterexample": None}).items()
    assert [case["name"] for case in ran.json()["cases"]] == ["Two numbers", "A fraction"]
    assert [entry["id"] for entry in history(client)] == [submitted.json()["id"]]


@ON_EACH_DATABASE
def test_history_is_newest_first_and_can_be_narrowed(client):
    for code in (WRONG, RIGHT):
        client.post(SUBMIT, json={"code": code})
    client.post("/api/problems/2/submit", json={"code": "("})

    doubles = [(entry["code"], entry["verdict"]) for entry in history(client, problem="1")]
    assert doubles == [(RIGHT, "accepted"), (WRONG, "wrong_answer")]
    assert [entry["verdict"] for entry in history(client, limit=1)] == ["syntax_error"]
    assert len(history(client, limit=1000)) == 3


@ON_EACH_DATABASE
def test_a_slow_verdict_is_collected_by_its_id(serve, visit):
    client = visit(serve(wait_seconds=0.01))
    answer = client.post("/api/problems/2/submit", json={"code": ENDLESS})
    assert (answer.status_code, answer.json()["verdict"]) == (202, None)
    assert answer.headers["location"] == f"/api/submissions/{answer.json()['id']}"

    for _ in range(600):
        if (later := client.get(answer.headers["location"])).status_code != 202:
            break
        time.sleep(0.05)
    assert later.status_code == 200
    assert (later.json()["verdict"], later.json()["code"]) == ("time_limit", ENDLESS)


@ON_EACH_DATABASE
def test_a_retry_key_makes_one_submission(client):
    first, again = (client.post(SUBMIT, json={"code": RIGHT, "retry_key": "k"}) for _ in "12")
    reused = client.post(SUBMIT, json={"code": WRONG, "retry_key": "k"})

    assert first.json() == again.json()
    assert reused.status_code == 409
    assert len(history(client)) == 1


@ON_EACH_DATABASE
def test_code_as_editors_save_it_is_accepted(client):
    code = "\ufeff# größer\r\n" + RIGHT.replace("    ", "\t").replace("\n", "\r\n")
    content = json.dumps({"code": code}, ensure_ascii=False).encode("utf-8-sig")
    assert client.post(SUBMIT, content=content, headers=JSON).json()["verdict"] == "accepted"


@ON_EACH_DATABASE
def test_odd_values_come_back_as_strict_json(client):
    for value, shown in {"float('nan')": "NaN", "-1e999": "-Infinity", r"'\ud800'": "?"}.items():
        answer = client.post(SUBMIT, json={"code": f"def double(v): return [{value}]"})
        result = json.loads(answer.content, parse_constant=pytest.fail)
        assert result["cases"][1]["trial"]["got"] == [shown]
        assert client.get(f"/api/submissions/{result['id']}").json()["cases"] == result["cases"]


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        ("", 400, "not JSON"),
        ('{"code": ', 400, "not JSON"),
        (b'{"code": "\xff"}', 400, "not JSON"),
        pytest.param("[" * 100_000, 400, "not JSON", id="deep"),
        ('"def f(): pass"', 422, "must be an object"),
        ("{}", 422, "code: Field required"),
        ('{"code": 7}', 422, "code: Input should be a valid string"),
        (r'{"code": "\n\ud800"}', 400, "Line 2"),
        ('{"code": "", "retry_key": "a b"}', 400, "retry key"),
    ],
)
def test_a_bad_body_is_refused_with_its_cause(client, content, status, cause):
    answer = client.post(SUBMIT, content=content, headers=JSON)
    assert answer.status_code == status
    assert cause in answer.json()["error"]
    assert history(client) == []


@ON_EACH_DATABASE
def test_a_wrong_call_is_refused_with_its_cause(client):
    for request_line, status, cause in [
        ("GET /api/problems/duoble", 404, "Did you mean double?"),
        ("GET /api/problems/%00", 404, "There is no problem"),
        ("GET /api/submissions?limit=1001", 422, "limit"),
        ("GET /api/submissions?limit=0", 422, "limit"),
        ("GET /api/submissions/first", 422, "submission_id"),
        (f"GET /api/submissions/{10**30}", 404, "no submission"),
        ("GET /api/progress?time_zone=../x", 400, "not a time zone"),
        ("GET /api/nothing", 404, "/api/nothing"),
        (f"GET {SUBMIT}", 405, "GET"),
        (f"POST {SUBMIT}", 415, "Content-Type: application/json"),
        ("PUT /api/problems/double/hints/3", 404, "has 2"),
        ("GET /api/problems/double/accepted", 404, "no accepted code"),
    ]:
        answer = client.request(*request_line.split())
        assert answer.status_code == status, request_line
        assert cause in answer.json()["error"], request_line


@ON_EACH_DATABASE
def test_code_at_the_limit_is_judged_and_one_byte_more_is_not(client):
    largest = RIGHT + "#" + "\x01" * (MAX_SOURCE_BYTES - len(RIGHT) - 1)
    assert client.post(SUBMIT, json={"code": largest}).json()["verdict"] == "accepted"

    for method, route, rest in [
        ("POST", "submit", {}),
        ("POST", "run", {}),
        ("POST", "try", {"args": {"values": "[1]"}}),
        ("PUT", "draft", {"revision": 0}),
    ]:
        body = {"code": largest + " ", **rest}
        answer = client.request(method, f"/api/problems/double/{route}", json=body)
        assert (answer.status_code, "256 kB" in answer.json()["error"]) == (413, True)


@pytest.mark.parametrize("path", [SUBMIT, "/api/import"])
def test_a_huge_body_is_refused_before_it_is_sent(serve, path):
    with socket.create_connection(("127.0.0.1", serve(hosted=True).port), timeout=30) as connection:
        connection.sendall(
            f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            f"Content-Length: {10**9}\r\n\r\n".encode()
        )
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_a_huge_body_of_unstated_length_is_refused(client):
    chunks = (b" " * 2**16 for _ in range(48))
    assert client.post(SUBMIT, content=chunks, headers=JSON).status_code == 413


@ON_EACH_DATABASE
def test_custom_input_shows_both_answers_and_is_not_stored(client):
    body = {"code": WRONG, "args": {"values": "[2, 10]"}}
    trial = client.post("/api/problems/double/try", json=body).json()["cases"][0]["trial"]
    assert (trial["expected"], trial["got"], trial["differences"]) == ([4, 20], [4, 12], [[1]])
    assert history(client) == []

    bad = client.post("/api/problems/double/try", json=body | {"args": {"values": "[2,"}})
    assert (bad.status_code, bad.json()["error"][:20]) == (400, "values can't be read")
