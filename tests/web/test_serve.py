"""The `mljudge serve` command itself."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import psutil
import pytest

from judge.catalog.catalog import Catalog
from judge.errors import UserError
from judge.queue import telemetry
from judge.sandbox.start import start_sandbox
from judge.store.owners import LOCAL_OWNER
from judge.store.store import Store
from tests.cli.command import run_here
from tests.store.samples import add
from tests.web.server import Server
from tests.web.solutions import RIGHT
from web.serve import listen
from web.settings import parse_public_url

SERVE = [str(Path(sys.executable).with_name("mljudge")), "serve"]


@contextmanager
def serving(pack, *options, **environment):
    """The process, and the address that it printed."""
    command = [*SERVE, "--port", "0", "--pack", pack, *options]
    env = os.environ | environment
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            yield process, re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.terminate()


@pytest.fixture
def refusal(warm_data_dir, monkeypatch):
    """Runs the command in this process, where a server that did start would never end."""
    monkeypatch.setattr(telemetry, "start_logging", lambda **_: pytest.fail("It would serve."))

    def call(*options, **environment):
        done = run_here(None, ["serve", *options], environment)
        assert done.returncode == 2
        assert "Traceback" not in done.stderr
        return " ".join(done.stderr.split())

    return call


def new_client():
    return httpx.Client(timeout=60, trust_env=False, follow_redirects=True)


def test_it_serves_one_learner_takes_up_unjudged_work_and_stops_cleanly(pack):
    with Store() as store:
        left = add(store, LOCAL_OWNER, Catalog([str(pack)]).find("1"), RIGHT, "submit")

    with serving(pack) as (process, url), new_client() as client:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", url)
        answer = client.post(f"{url}api/problems/1/submit", json={"code": RIGHT})
        assert answer.json()["verdict"] == "accepted"
        children = psutil.Process(process.pid).children()

    assert process.returncode == 0
    assert children
    assert psutil.wait_procs(children, timeout=30)[1] == []
    with Store() as store:
        assert store.submissions.get(LOCAL_OWNER, left.id).verdict == "accepted"


def test_a_public_url_makes_it_hosted_and_the_repository_is_linked(pack, warm_data_dir):
    repository = {"MLJUDGE_REPOSITORY_URL": "https://code.example/mljudge.git"}
    with (
        serving(pack, "--public-url", "http://judge.example", **repository) as (_, url),
        new_client() as client,
    ):
        page = client.get(url, headers={"host": "judge.example"})
    assert page.headers["set-cookie"].startswith("mljudge_guest=")
    assert 'href="https://code.example/mljudge"' in page.text


def test_without_confinement_only_the_printed_address_gets_in(pack, warm_data_dir):
    with serving(pack, MLJUDGE_SANDBOX="process") as (_, url), new_client() as client:
        submit = url.partition("?token=")[0] + "api/problems/1/submit"
        assert client.post(submit, json={"code": RIGHT}).status_code == 401
        assert "no sandbox here" in client.get(url).text
        assert client.post(submit, json={"code": RIGHT}).json()["verdict"] == "accepted"


@pytest.mark.parametrize("option", ["--host=0.0.0.0", "--public-url=https://judge.example"])
def test_without_confinement_it_refuses_to_host(refusal, pack, option):
    message = refusal("--port", "0", "--pack", pack, option, MLJUDGE_SANDBOX="process")
    assert "Refusing to serve others" in message


def test_a_port_in_use_is_named(refusal):
    with listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal("--port", str(port))


def test_the_health_check_fails_once_the_sandbox_is_gone(catalog, visit):
    with start_sandbox() as sandbox:
        server = Server(catalog, sandbox).start()
        client = visit(server)
        healthy = client.get("/healthz")
    unhealthy = client.get("/healthz")
    server.stop()
    assert (healthy.status_code, unhealthy.status_code) == (200, 503)


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        ("https://Judge.Example:443/", "https://judge.example"),
        ("http://judge.example:8000", "http://judge.example:8000"),
        ("http://[2001:db8::1]:80", "http://[2001:db8::1]"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
    ],
)
def test_a_public_url_is_read_as_browsers_write_it(url, origin):
    assert parse_public_url(url) == origin


@pytest.mark.parametrize(
    "url", ["judge.example", "ftp://judge.example", "https://judge.example/ml", "http://a:port"]
)
def test_a_public_url_that_cannot_work_is_refused(url):
    with pytest.raises(UserError, match="a scheme and a host alone"):
        parse_public_url(url)
