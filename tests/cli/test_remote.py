"""The commands, the Python API and the magic, against a hosted site."""

import io
import json
import resource
import shlex
import signal
import subprocess
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from IPython.core.interactiveshell import InteractiveShell

from judge.client.choose import open_client
from judge.errors import UserError
from judge.models.assignment import AssignmentSettings
from judge.notebook.api import Judge
from judge.notebook.magic import load_ipython_extension
from tests.cli.command import COMMAND, RIGHT, WRONG, WRONG_ON_NEGATIVES, saved
from tests.cli.hosted import answer, change, lose_the_reply
from tests.hosting import archives


@pytest.fixture
def remote(mljudge, site):
    return lambda *words, **options: mljudge(*words, "--server", site.url, packs=(), **options)


def test_commands_print_what_they_do_locally(mljudge, remote, site, pack):
    for status, *words in [
        (0, "show", "2"),
        (1, "submit", saved(WRONG_ON_NEGATIVES)),
        (1, "run", "double", saved(WRONG, "wrong.py"), "--json"),
        (0, "list"),
    ]:
        here = mljudge(*words, status=status)
        there = remote(*words, status=status, own_process=words[0] in ("submit", "list"))
        expected = here.stdout.replace(shlex.join(["--pack", str(pack)]), f"--server {site.url}")
        assert (there.stdout, there.stderr) == (expected, here.stderr)
    assert there.stdout.endswith(f"mljudge show double --server {site.url}\n")
    assert [each.code for each in site.history()] == [WRONG_ON_NEGATIVES]


def test_start_and_watch_keep_nothing_here(mljudge, site, tmp_path, monkeypatch):
    monkeypatch.setenv("MLJUDGE_DATA_DIR", str(data_dir := tmp_path / "unused"))
    monkeypatch.setenv("MLJUDGE_SERVER", site.url + "/")
    monkeypatch.setenv("MLJUDGE_TOKEN", "outranked")
    started = mljudge("start", "1", "--token", site.token, packs=()).stdout
    assert started.endswith(f"mljudge watch double.py --server {site.url}\n")

    command = [COMMAND, "watch", "double.py", "--json", "--token", site.token]
    with subprocess.Popen(command, text=True, stdout=subprocess.PIPE) as watcher:
        try:
            assert json.loads(watcher.stdout.readline())["passed"] == 0
            saved(Path("double.py").read_text() + RIGHT, "double.py")
            assert json.loads(watcher.stdout.readline())["passed"] == 5
        finally:
            watcher.send_signal(signal.SIGINT)
    assert [each.verdict for each in site.history()] == ["accepted"]
    assert not data_dir.exists()


def test_watch_spends_no_capped_attempt(site):
    now, hour = datetime.now(UTC), timedelta(hours=1)
    site.store.assignments.create(
        AssignmentSettings("Week 1", ["pack:double"], now - hour, now + hour, 1)
    )
    saved(RIGHT, "double.py")
    command = [COMMAND, "watch", "double.py", "--json", "--server", site.url, "--token", site.token]
    with subprocess.Popen(command, text=True, stdout=subprocess.PIPE) as watcher:
        try:
            result = json.loads(watcher.stdout.readline())
        finally:
            watcher.send_signal(signal.SIGINT)
    assert (result["verdict"], result["total"]) == ("accepted", 2)
    assert site.history() == []


def test_both_clients_give_the_same_answers(site, sandbox, pack):
    (pack / "002-column-sums" / "tests.json").write_text("{")
    half_a_character = "def double(values):\n    return ['\\ud800', float('nan'), {1: 2}]\n"

    def study(client):
        catalog = client.catalog
        problem = client.find("1")
        yield (
            catalog.summaries(),
            list(map(str, catalog.faults())),
            list(catalog.packs),
            catalog.address(problem),
        )
        for name in ("dubble", "..", "a/b?c", "", "column-sums"):
            with pytest.raises(UserError) as refusal:
                client.find(name)
            yield type(refusal.value), str(refusal.value)
        yield client.accepted_code(problem), problem.model_dump(exclude={"shares_reference"})
        for _ in range(4):
            yield client.open_hint(client.find("double"))
        for code in (half_a_character, "def double(:", RIGHT):
            yield json.dumps(client.judge(problem, code, "submit").model_dump())
        yield client.accepted_code(problem), client.statuses()
        yield client.progress()
        yield client.import_work(io.BytesIO(b"".join(client.export_work())))

    with (
        open_client([str(pack)], None, None, sandbox) as here,
        open_client((), site.url, None) as there,
    ):
        assert list(study(there)) == list(study(here))


def test_a_private_pack_stays_on_the_site(remote, site, relay):
    replies = []
    for route in ("site", "double", "submit"):
        relay.plan[route].append(lambda pass_on: replies.append(pass_on()) or replies[-1])
    with Judge(server=relay.url) as judge:
        assert not judge.submit("double", WRONG_ON_NEGATIVES).accepted
        tried = judge.try_input("double", WRONG, [1])
    assert len(replies) == 3
    assert not any(secret in reply.text for reply in replies for secret in ("731731", "2 * value"))
    assert replies[1].json()["hint_count"] > 0
    assert "hints" not in replies[1].json()

    for shown in (str(tried), tried._repr_html_()):
        assert "is closed on this site" in shown
        assert "agrees" not in shown
    assert "mljudge reference" not in remote("submit", saved(RIGHT)).stdout
    assert "keeps the reference" in remote("reference", "double", status=2).stderr


def test_an_open_reference_waits_to_be_asked_for(sandbox, pack, request):
    (pack / "pack.toml").write_text("open_references = true")
    with open_client((), request.getfixturevalue("site").url, None) as client:
        problem = client.find("double")
        assert client.reference(problem, show_me=False) is None
        assert "2 * value" in client.reference(problem, show_me=True)


def test_the_magic(site, tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    shell = InteractiveShell()
    load_ipython_extension(shell)
    line = f"double --server {site.url}"
    assert f"%%mljudge {line}\n" in shell.run_line_magic("mljudge", line).html
    assert shell.run_cell_magic("mljudge", line, RIGHT).accepted
    monkeypatch.setenv("MLJUDGE_SERVER", site.url)
    assert shell.run_cell_magic("mljudge", "double", WRONG).verdict == "wrong_answer"
    assert len(site.history()) == 2


def test_a_sites_text_is_neither_a_path_nor_an_escape(mljudge, relay, working_folder):
    escape = "\x1b]0;title\x07"
    relay.plan["1"].append(change(slug="../../up\\C:", title=f"[red]{escape}"))
    done = mljudge("start", "1", "--server", relay.url, packs=())
    assert [path.name for path in working_folder.iterdir()] == ["______up_C_.py"]
    assert "[red]\\x1b]0;title\\x07" in done.stdout


def test_a_command_with_no_remote_form_says_so(mljudge, pack):
    unused = "https://judge.invalid"
    refused = mljudge("new", "halve", f"--server={unused}", status=2)
    assert "`mljudge new` acts on this machine only" in refused.stderr
    assert not list(pack.glob("*halve"))
    assert "not on MLJUDGE_SERVER" in mljudge("new", "halve", MLJUDGE_SERVER=unused).stderr


def test_a_pack_outranks_the_environment_and_not_the_option(site, pack, monkeypatch):
    with pytest.raises(UserError, match="Name that with --server"):
        open_client((), None, site.token)
    monkeypatch.setenv("MLJUDGE_SERVER", site.url)
    assert open_client([str(pack)], None, None).options == ["--pack", str(pack)]
    with pytest.raises(UserError, match="not both"):
        open_client([str(pack)], site.url, None)


def test_work_goes_to_a_site_and_back_through_lost_replies(mljudge, site, relay):
    Path("out.json").write_bytes(archives.archive(submissions=[archives.long_submission()]))
    relay.plan["import"].append(lambda _: None)
    relay.plan["export"].append(lose_the_reply)
    there = ("--server", relay.url)
    told = mljudge("import", "out.json", *there, packs=()).stdout
    assert "New submissions: 1" in told
    assert "absent here: “softmax”" in told
    mljudge("export", "back.json", *there, packs=())
    [came_back] = json.loads(Path("back.json").read_text())["submissions"]
    assert came_back["code"] == site.history()[0].code


def test_a_failed_export_leaves_no_file(mljudge, relay, working_folder):
    as_json = {"content-type": "application/json"}
    relay.plan["export"].append(answer(200, content=archives.archive()[:-1], headers=as_json))
    failed = mljudge("export", "work.json", "--server", relay.url, packs=(), status=2)
    assert "did not arrive whole" in failed.stderr
    assert list(working_folder.iterdir()) == []


def test_a_disk_that_fills_leaves_no_file(relay, working_folder):
    def allow_ten_bytes():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

    command = [COMMAND, "export", "work.json", "--server", relay.url]
    failed = subprocess.run(command, capture_output=True, text=True, preexec_fn=allow_ten_bytes)
    assert (failed.returncode, "Can't write work.json" in failed.stderr) == (2, True)
    assert list(working_folder.iterdir()) == []
