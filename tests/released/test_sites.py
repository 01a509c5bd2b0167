"""A site that 4d585fa left behind, on each database, opened by today's server."""

import csv
import sqlite3
import subprocess
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime
from functools import partial

import psycopg
import pytest

from tests.cli.command import COMMAND
from tests.databases import SERVER, copy_of, eventually
from tests.released.fixtures import PACK, assert_answers, client_of, recorded, serving, text_of


class OldSite:
    def __init__(self, name, connect):
        self.visitors = recorded(name)
        self._connect = connect
        self._restore(text_of(f"{name}.sql"))
        [(self.waiting,)] = self.rows("SELECT id FROM submissions WHERE verdict IS NULL")

    def _restore(self, dump):
        with closing(self._connect()) as database:
            getattr(database, "executescript", database.execute)(dump)
        # Sessions and Runs expire, so make them as young as they were when the site stopped.
        now = f"'{datetime.now(UTC):%Y-%m-%d %H:%M:%S.%f}'"
        with closing(self._connect()) as database:
            database.execute(f"UPDATE credentials SET created_at = {now} WHERE kind = 'session'")
            database.execute(f"UPDATE submissions SET created_at = {now} WHERE kind = 'run'")

    def rows(self, query):
        with closing(self._connect()) as database:
            return database.execute(query).fetchall()

    def visit(self, server, name):
        return client_of(server, self.visitors[name]["headers"])


@pytest.fixture
def sqlite_site(data_dir):
    data_dir.mkdir()
    connect = partial(sqlite3.connect, data_dir / "mljudge.db", isolation_level=None)
    return OldSite("sqlite", connect)


@pytest.fixture
def postgres_site(monkeypatch):
    if not SERVER:
        pytest.skip("MLJUDGE_TEST_POSTGRES is not set. Install PostgreSQL, and use `make test`.")
    with copy_of("template0") as url:
        monkeypatch.setenv("MLJUDGE_DATABASE_URL", url)
        yield OldSite("postgres", partial(psycopg.connect, url, autocommit=True))


@pytest.fixture(params=["sqlite", "postgres"])
def site(request):
    return request.getfixturevalue(f"{request.param}_site")


@pytest.fixture
def server(site, sandbox):
    """Hosts the site, and has given the Submit that waited its verdict."""
    with serving(sandbox, hosted=True) as started:
        with site.visit(started, "bob") as bob:
            eventually(lambda: bob.get(f"/api/submissions/{site.waiting}").status_code != 202)
        yield started


def test_every_visitor_finds_their_work_and_it_counts_against_their_quota(site, server):
    for name in ("ada", "ann", "bob"):
        with site.visit(server, name) as client:
            assert_answers(client, site.visitors[name]["answers"])
    with site.visit(server, "ada") as ada, site.visit(server, "guest") as guest:
        # A private problem is now for its course alone while an assignment has it open.
        assert guest.get("/api/problems/centre").status_code == 404
        ada.delete("/api/teaching/assignments/2")
        ada.put("/api/teaching/courses/1/unlisted", json={"problems": []})
        assert_answers(guest, site.visitors["guest"]["answers"])

    # The rejudged Submit keeps its first verdict, which only the instructor's page shows.
    [(rejudged,)] = site.rows("SELECT submission FROM verdicts GROUP BY 1 HAVING count(*) > 1")
    verdicts = site.rows(f"SELECT verdict FROM verdicts WHERE submission = {rejudged} ORDER BY id")
    assert verdicts == [("accepted",), ("wrong_answer",)]

    used = bytes_by_owner(site)
    assert dict(site.rows("SELECT id, stored_bytes FROM owners WHERE stored_bytes > 0")) == used
    [guest] = [owner for owner in used if owner.startswith("guest-")]
    assert site.rows("SELECT stored_bytes FROM guest_storage") == [(used[guest],)]


def bytes_by_owner(site):
    """A row costs 1,000 bytes, and its code and results their length."""
    rows = site.rows("""
        SELECT owner, code FROM submissions UNION ALL SELECT owner, code FROM drafts
        UNION ALL SELECT owner, '' FROM help_taken
    """)
    results = site.rows(
        "SELECT owner, result FROM verdicts JOIN submissions ON submissions.id = submission"
    )
    used = Counter()
    for owner, code in rows:
        used[owner] += 1000 + len(code.encode() if isinstance(code, str) else code)
    for owner, result in results:
        used[owner] += len(result.encode())
    return used


def test_people_carry_on_where_they_stopped(site, server):
    for name in ("ada", "ann", "bob"):
        with client_of(server) as browser:
            password = site.visitors[name]["password"]
            signed_in = browser.post("/api/session", json={"name": name, "password": password})
            assert signed_in.json()["name"] == name

    with site.visit(server, "ann") as ann:
        history = ann.get("/api/submissions").json()
        [solved] = [each for each in history if each["verdict"] == "accepted"]
        again = {"code": solved["code"], "retry_key": "first-try"}
        assert ann.post("/api/problems/totals/submit", json=again).json()["id"] == solved["id"]

        new = ann.post("/api/problems/totals/submit", json={"code": solved["code"]}).json()
        assert new["verdict"] == "accepted"
        assert new["id"] > site.waiting
        assert ann.post("/api/problems/centre/submit", json={"code": "x = 1"}).status_code == 403
        assert not ann.get("/api/problems/centre").json()["offers_explain"]  # It is capped.

        saved = ann.put("/api/problems/centre/draft", json={"code": "x = 1", "revision": 2})
        assert saved.json()["revision"] == 3

    with site.visit(server, "bob") as bob:
        # He imported one of these Submits before the upgrade.
        export = recorded("export")
        added = bob.post("/api/import", json=export).json()
        assert added["submissions"] == len(export["submissions"]) - 1


def test_the_site_is_one_course_with_a_point_for_each_problem_solved(site, server):
    url = "/api/teaching/courses/1"
    with site.visit(server, "ada") as ada, client_of(server) as newcomer:
        newcomer.post("/api/account", json={"name": "cy", "password": "long enough to pass"})
        people = ada.get(f"{url}/people").json()
        [cy] = [each for each in people if each["status"] == "waiting"]  # A capped one is open.
        ada.post(f"{url}/admit", json={"people": [cy["id"]]})
        roles = {each["username"]: each["role"] for each in people}
        assert roles == {"ada": "instructor", "ann": "learner", "bob": "learner", "cy": "learner"}

        rows = {
            row["person"]["username"]: row for row in ada.get(f"{url}/gradebook").json()["rows"]
        }
        for index in range(2):
            old = site.visitors["ada"]["answers"][
                f"/api/teaching/assignments/{index + 1}/marks.csv"
            ]
            solved = {row[0]: int(row[2]) for row in list(csv.reader(old.splitlines()))[1:]}
            points = {name: row["assignments"][index]["points"] for name, row in rows.items()}
            assert points == solved | {"cy": 0}

        record = ada.get(f"{url}/changes").json()
        reasons = {each["reason"] for each in record}  # A Submit waited through the upgrade.
        assert reasons == {"Earned before the record began", "A Submit"}
        assert sum(each["points"] for each in record) == sum(r["points"] for r in rows.values())

        # Bob's late Submit was practice, so an extension leaves him the attempts that he had.
        extension = {"person": rows["bob"]["person"]["id"], "due_at": "2099-01-01T00:00:00Z"}
        assert ada.post("/api/teaching/assignments/1/extensions", json=extension).status_code == 201
    with site.visit(server, "bob") as bob:
        [week] = [each for each in bob.get("/api/assignments").json() if each["id"] == 1]
        assert ([each["attempts"] for each in week["problems"]], week["points"]) == ([0, 1], 1)


def test_rejudge_finds_nothing_outdated(site):
    done = subprocess.run([COMMAND, "rejudge", "--pack", PACK], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "Judged again: 0. Would change: 0.\n"), done.stderr


def test_a_personal_server_finds_the_local_work(sqlite_site, sandbox):
    with serving(sandbox) as server, client_of(server) as client:
        assert_answers(client, sqlite_site.visitors["local"]["answers"])
        export = recorded("export")
        assert_answers(client, {"/api/export": export})
