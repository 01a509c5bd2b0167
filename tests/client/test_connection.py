"""All that can go wrong between a client and a site."""

import socket
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from judge.client import connection
from judge.client.connection import Connection
from judge.client.remote import RemoteClient
from judge.errors import UserError
from judge.notebook.api import Judge
from tests.cli.command import RIGHT, saved
from tests.cli.hosted import answer, change, lose_the_reply, relay_to

BUSY = {"error": "The judge is busy."}


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The connection's clock, on which a pause takes no real time."""
    taken = []

    class Clock:
        sleep = taken.append
        monotonic = staticmethod(lambda: 1 + sum(taken))

    monkeypatch.setattr(connection, "time", Clock)
    return taken


def submit(url, code=RIGHT):
    with Judge(server=url) as judge:
        return judge.submit("double", code)


def test_lost_replies_make_one_submission(site, relay):
    relay.plan["submit"] += [lose_the_reply, answer(502, html="<p>Bad gateway"), lose_the_reply]
    assert submit(relay.url).accepted
    assert sum(path.endswith("/submit") for path in relay.seen) == 4
    assert len(site.history()) == 1
    assert submit(relay.url).accepted
    assert len(site.history()) == 2


def test_giving_up_says_that_the_code_may_have_arrived(site, relay, pauses):
    relay.plan["submit"] += [lose_the_reply] * 100
    with pytest.raises(UserError, match=r"Can't reach.*may have arrived"):
        submit(relay.url)
    assert 55 < sum(pauses) <= 60
    assert len(site.history()) == 1

    relay.plan["submit"].clear()
    relay.plan["submit"] += [lose_the_reply, answer(503, json=BUSY, headers={"retry-after": "99"})]
    with pytest.raises(UserError, match=r"busy.*may have arrived"):
        submit(relay.url)


@pytest.mark.parametrize("site", [{"wait_seconds": 0}], indirect=True)
def test_a_slow_verdict_is_polled_for(site, relay, caplog):
    relay.plan["1"] += [answer(202, json={"id": 1, "verdict": None}), lose_the_reply]
    assert submit(relay.url, "import time\ntime.sleep(0.02)\n" + RIGHT).accepted
    assert relay.seen.count("/api/submissions/1") >= 3
    assert "as submission 1" in caplog.text
    assert len(site.history()) == 1


def test_a_busy_site_gets_the_pause_that_it_asks_for(site, relay, pauses, caplog):
    soon = format_datetime(datetime.now(UTC) + timedelta(seconds=30), usegmt=True)
    relay.plan["submit"] += [
        answer(429, json=BUSY, headers={"retry-after": "7"}),
        answer(503, json=BUSY, headers={"retry-after": soon}),
    ]
    assert submit(relay.url).accepted
    assert 7 <= pauses[0] < 8
    assert 15 < pauses[1] < 31
    assert "The judge is busy. Trying again in 7 s." in caplog.text

    relay.plan["submit"].append(answer(429, json=BUSY, headers={"retry-after": "3600"}))
    with pytest.raises(UserError, match=r"busy. The site asks for a pause of 3600 s.$"):
        submit(relay.url)
    assert len(pauses) == 2


@pytest.mark.own_process
def test_a_token_that_is_missing_wrong_or_revoked(mljudge, site, monkeypatch):
    with Judge(server=site.url) as judge:
        (token,) = site.store.credentials.of(site.account.id, "token")
        site.store.credentials.revoke(site.account.id, "token", token.id)
        with pytest.raises(UserError, match="wrong or revoked"):
            judge.submit("double", RIGHT)
    done = mljudge("submit", saved(RIGHT), "--json", "--server", site.url, packs=(), status=2)
    assert (done.stdout, "wrong or revoked" in done.stderr) == ("", True)
    assert site.token not in done.stderr
    monkeypatch.delenv("MLJUDGE_TOKEN")
    with pytest.raises(UserError, match="wants a token"):
        Judge(server=site.url)


def test_a_server_that_is_not_there_is_reported_soon(pauses):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(UserError, match=r"Can't reach http://127.0.0.1"):
            Judge(server=f"http://127.0.0.1:{unused.getsockname()[1]}")
    assert sum(pauses) <= 1


def test_a_reply_that_is_not_mljudges(relay):
    as_json = {"content-type": "application/json"}
    for route, step in [
        ("site", answer(200, html="<p>Welcome to the airport's network")),
        ("site", answer(404, json={"error": "Not found"})),
        ("site", answer(200, json=[1])),
        ("site", answer(200, content="[" * 100_000, headers=as_json)),
        ("double", change(examples=[])),
        ("submit", answer(200, json={"verdict": "accepted"})),
        ("submit", answer(202, json={"id": "../export", "verdict": None})),
    ]:
        relay.plan[route].append(step)
        with pytest.raises(UserError, match="does not answer as mljudge does"):
            submit(relay.url)


def test_a_newer_site_may_say_more(relay):
    relay.plan["double"].append(change(tolerance={"relative": 0.1, "ulps": 2}, novelty=1))
    relay.plan["submit"].append(change(novelty=1))
    assert submit(relay.url).accepted


def test_a_refusal_stays_text(relay):
    relay.plan["submit"].append(answer(403, json={"error": "No\x1b[2J"}))
    with pytest.raises(UserError, match=r"^No\\x1b\[2J$"):
        submit(relay.url)


def test_a_token_follows_no_redirect_and_passes_no_proxy(site, relay, monkeypatch):
    with relay_to(site.url) as elsewhere:
        monkeypatch.delenv("no_proxy", raising=False)
        monkeypatch.delenv("NO_PROXY", raising=False)
        monkeypatch.setenv("http_proxy", elsewhere.url)
        relay.plan["submit"].append(answer(307, headers={"location": elsewhere.url}))
        with pytest.raises(UserError, match=f"redirects to {elsewhere.url}"):
            submit(relay.url)
        assert elsewhere.seen == []


@pytest.mark.parametrize(
    ("url", "token", "message"),
    [
        ("http://judge.invalid", "secret", "was not sent"),
        ("http://127.0.0.1.invalid", "secret", "was not sent"),
        ("http://localhost.invalid", "secret", "was not sent"),
        ("http://192.0.2.1:8000", "secret", "was not sent"),
        ("https://judge.invalid", "secret\r\nx: y", "no token"),
        ("https://me:secret@judge.invalid", "", "a scheme and a host"),
        ("https://judge.invalid/?token=secret", "", "a scheme and a host"),
        ("https://judge..invalid", "", "a scheme and a host"),
        ("https://judge.invalid:99999", "", "a scheme and a host"),
        ("judge.invalid", "", "a scheme and a host"),
        ("", "", "a scheme and a host"),
    ],
)
def test_a_bad_address_is_refused_before_any_request(url, token, message):
    with pytest.raises(UserError, match=message) as refusal:
        Connection(url, token)  # Making one sends nothing.
    assert "secret" not in str(refusal.value)


def test_loopback_takes_a_token_over_plain_http(site):
    for host in ("localhost", "[::1]"):
        Connection(f"http://{host}:{site.port}", site.token).close()
    with RemoteClient(Connection(site.url, f" {site.token}\r\n")) as client:
        assert set(client.statuses().values()) == {"new"}
