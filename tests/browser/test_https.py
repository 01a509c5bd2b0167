"""The site behind nginx, set up as the manual says."""

import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.browser.test_people import enter
from tests.databases import eventually
from tests.web.campus import cheapen_hashing
from tests.web.solutions import RIGHT

MANUAL = Path(__file__).parents[2] / "docs/hosting.md"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
CERTIFY = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out cert"


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running_nginx(folder, port, server):
    site = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    for documented, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/judge/fullchain.pem": "cert",
        "/etc/ssl/judge/privkey.pem": "key",
        "judge.example.org": "localhost",
        "http://127.0.0.1:8000": server.url,
    }.items():
        assert documented in site
        site = site.replace(documented, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    spools = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log off; {spools} {site} }}"
    )
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
        try:
            eventually(lambda: is_listening(port))
            yield
        finally:
            nginx.terminate()


@pytest.mark.skipif(not NGINX, reason="Needs nginx.")
def test_a_learner_signs_in_and_submits_over_https(browse, serve, pack, tmp_path, monkeypatch):
    cheapen_hashing(monkeypatch)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    url = f"https://localhost:{port}"
    server = serve(pack, hosted=True, public_origin=url)
    with running_nginx(tmp_path, port, server):
        ann = browse(SimpleNamespace(url=url), ignore_https_errors=True)
        enter(ann, "ann", "/sign-up", "Create the account", to="/account")
        ann.page.context.clear_cookies()
        enter(ann, "ann")
        ann.submit(RIGHT, "Accepted")
        ann.expect_status("Saved")
        assert ann.api("account")["name"] == "ann"
        assert [each["code"] for each in ann.api("submissions")] == [RIGHT]
        cookies = {each["name"]: each["secure"] for each in ann.page.context.cookies()}
        names = ("__Host-mljudge_session", "__Host-mljudge_known", "mljudge_zone")
        assert cookies == dict.fromkeys(names, True)
        ann.page.close()
