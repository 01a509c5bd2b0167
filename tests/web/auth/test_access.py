import re

import pytest

from tests.databases import ON_EACH_DATABASE
from tests.web.solutions import RIGHT, WRONG

DOUBLE = "/api/problems/double"
PUBLIC = "https://judge.example"


def submit(client, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return client.post(f"{DOUBLE}/submit", json={"code": RIGHT}, headers=headers)


def test_a_personal_server_refuses_strangers(client):
    strangers = [
        {"host": "other.example"},
        {"host": "localhost.other.example"},
        {"host": "127.0.0.1.other.example"},
        {"host": "192.0.2.1"},
        {"host": "[::1"},
        {"origin": "https://other.example"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"sec_fetch_site": "cross-site"},
        {"sec_fetch_site": "same-site"},
        {"x_forwarded_for": "192.0.2.1"},
        {"x_forwarded_host": "other.example"},
        {"forwarded": "for=192.0.2.1"},
        {"x_real_ip": "192.0.2.1"},
    ]
    assert [headers for headers in strangers if submit(client, **headers).status_code != 403] == []
    assert client.get("/api/submissions").json() == []
    assert client.get("/api/submissions", headers={"host": "other.example"}).status_code == 403


def test_a_personal_server_answers_to_each_name_of_this_machine(client):
    for host in ("localhost:8000", "127.0.0.1:9", "[::1]:8000"):
        answer = submit(client, host=host, origin=f"http://{host}", sec_fetch_site="same-origin")
        assert answer.status_code == 200
    assert not client.cookies


def test_other_sites_may_link_to_pages_but_not_load_them(client):
    def status(path, destination):
        headers = {"sec-fetch-site": "cross-site", "sec-fetch-dest": destination}
        return client.get(path, headers=headers).status_code

    assert status("/problems/double", "document") == 200
    assert status("/problems/double", "iframe") == 403
    assert status("/api/export", "document") == 403
    assert status("/api/submissions", "script") == 403


def test_a_form_post_is_not_judged(client):
    answer = client.post(
        f"{DOUBLE}/submit", content='{"code": ""}', headers={"content-type": "text/plain"}
    )
    assert answer.status_code == 415


def test_every_answer_carries_the_safety_headers(client):
    refused = client.get("/", headers={"host": "other.example"})
    for answer in (refused, *map(client.get, ["/", "/api/problems", "/nothing"])):
        policy = answer.headers["content-security-policy"]
        assert "script-src 'self';" in policy
        assert "frame-ancestors 'none'" in policy
        assert answer.headers["cache-control"] == "no-store"
        assert "access-control-allow-origin" not in answer.headers


@ON_EACH_DATABASE
def test_a_guest_sees_only_their_own_work(serve, visit):
    server = serve(hosted=True)
    first, second = visit(server), visit(server)
    submission = submit(first)
    first.put(f"{DOUBLE}/draft", json={"code": "# mine", "revision": 0})
    first.put(f"{DOUBLE}/hints/1")
    own = f"/api/submissions/{submission.json()['id']}"

    assert {"HttpOnly", "SameSite=Lax"} <= set(submission.headers["set-cookie"].split("; "))
    assert first.get(own).json()["code"] == RIGHT
    assert second.get(own).status_code == 404
    assert second.get("/api/submissions").json() == []
    assert second.get("/api/progress").json()["solved"] == 0
    for path in ("/problems/double", "/api/export"):
        assert "# mine" in first.get(path).text
        assert not re.search(r"# mine|value \+ value|nudge", second.get(path).text)


def test_a_guest_cannot_name_themselves(serve, visit):
    submit(visit(serve()))
    answer = visit(serve(hosted=True)).get(
        "/api/submissions", headers={"cookie": "mljudge_guest=local"}
    )
    assert answer.json() == []
    assert len(answer.cookies["mljudge_guest"]) == 43


def test_a_hosted_server_answers_behind_its_proxy_and_to_no_other_site(serve, visit):
    client = visit(serve(hosted=True, public_origin=PUBLIC))
    proxied = submit(client, host="judge.example", origin=PUBLIC, x_forwarded_for="192.0.2.1")

    assert proxied.status_code == 200
    assert re.fullmatch(r"__Host-mljudge_guest=.*; Secure", proxied.headers["set-cookie"])
    for host in ("192.0.2.1:8000", "classroom:8000", "laptop.local"):
        assert submit(client, host=host, origin=f"http://{host}").status_code == 200
    assert submit(client, host="judge.example", origin="https://other.example").status_code == 403
    assert "--public-url" in submit(client, host="other.example").json()["error"]


def test_a_guest_who_comes_around_the_https_proxy_keeps_their_work(serve, visit):
    client = visit(serve(hosted=True, public_origin=PUBLIC))
    submit(client)
    assert len(client.get("/api/submissions").json()) == 1


@pytest.mark.parametrize("opened", [False, True])
@ON_EACH_DATABASE
def test_a_hosted_pack_keeps_its_references_closed_unless_it_opens_them(serve, visit, pack, opened):
    if opened:
        (pack / "pack.toml").write_text("open_references = true\n")
    client = visit(serve(hosted=True))
    submit(client)
    tried = client.post(f"{DOUBLE}/try", json={"code": WRONG, "args": {"values": "[4321]"}})

    assert ("2 * value" in client.get(f"{DOUBLE}/reference").text) is opened
    assert client.put(f"{DOUBLE}/reference").status_code == (200 if opened else 403)
    assert ("8642" in tried.text) is opened
    assert "4323" in tried.text


@ON_EACH_DATABASE
def test_no_route_serves_a_hidden_case_or_an_unopened_reference(serve, visit):
    client = visit(serve())
    echo = "def double(values):\n    print(values)\n    raise ValueError(values)"
    client.post(f"{DOUBLE}/submit", json={"code": echo})
    paths = ["/", "/progress", "/problems/double", "/api/problems", "/api/progress", "/api/export"]
    paths += [DOUBLE, f"{DOUBLE}/draft", f"{DOUBLE}/reference", "/api/submissions/1"]
    for path in paths:
        answer = client.get(path)
        assert answer.status_code == 200
        assert not re.search(r"731731|424242|2 \* value", answer.text), path


def test_no_file_or_documentation_page_is_served(client):
    paths = ["/docs", "/redoc", "/openapi.json", "/catalog.json", "/problems/double/tests.json"]
    paths += ["/static/", "/static/%2e%2e/app.py", "/static/..%2f..%2fpyproject.toml"]
    assert {client.get(path).status_code for path in paths} == {404}


def test_a_token_is_needed_for_all_but_the_health_check(serve, visit):
    client = visit(serve(token="secret"))
    assert client.get("/healthz").status_code == 200
    assert client.get("/?token=wrong").status_code == 401
    assert submit(client).status_code == 401
    assert submit(client, authorization="Bearer wrong").status_code == 401
    assert submit(client, authorization="Bearer secret").status_code == 200

    entered = client.get("/?q=sums&token=secret")
    assert entered.headers["location"] == "/?q=sums"
    assert "HttpOnly" in entered.headers["set-cookie"]
    assert submit(client).status_code == 200
    assert submit(client, origin="https://other.example").status_code == 403
