import json
import subprocess

import httpx
import psutil

from tests.web.solutions import RIGHT
from tests.web.test_serve import SERVE


def test_metrics_have_a_loopback_port_of_their_own_and_logs_are_json(
    pack, warm_data_dir, monkeypatch
):
    monkeypatch.setenv("MLJUDGE_LOG_LEVEL", "debug")
    options = ["--port=0", "--metrics-port=0", "--public-url=http://judge.example", "--pack", pack]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen([*SERVE, *options], **pipes) as server,
        httpx.Client(timeout=60, trust_env=False) as client,
    ):
        try:
            url = server.stdout.readline().split()[-1]
            port = json.loads(server.stderr.readline())["port"]
            client.post(f"{url}api/problems/double/submit?secret", json={"code": RIGHT})
            assert client.get(f"{url}metrics").status_code == 404
            metrics = client.get(f"http://127.0.0.1:{port}/metrics").text
            addresses = {each.laddr.ip for each in psutil.Process(server.pid).net_connections()}
        finally:
            server.terminate()
        log = server.communicate()[1]

    assert addresses == {"127.0.0.1"}
    assert 'mljudge_verdicts_total{kind="submit",verdict="accepted"} 1.0' in metrics
    assert 'mljudge_requests_total{route="/api/problems/{name}/submit",status="200"} 1.0' in metrics
    assert "mljudge_waiting 0.0" in metrics
    lines = [json.loads(line) for line in log.splitlines()]
    assert sorted(line["message"] for line in lines) == ["answered", "answered", "judged"]
    assert "secret" not in log
    assert "def double" not in log
