import json

from sqlalchemy import select
from typer.testing import CliRunner

from judge.cli.app import app
from judge.store.tables import verdicts
from tests.web.campus import sign_in, submit
from tests.web.solutions import RIGHT

SHORT_ONLY = "def double(values):\n    return [2 * value for value in values[:20]]\n"


def mljudge(*words, typed=None):
    done = CliRunner().invoke(app, list(map(str, words)), input=typed)
    return str(done.exception) if done.exit_code else done.stdout


def test_an_operator_manages_accounts(host):
    campus = host(registration="closed")
    prof = campus.browser()
    name, password = mljudge("account", "add", "Prof", "--instructor").split()
    sign_in(prof, name, password)
    assert prof.get("/teaching").status_code == 200

    assert "prof is taken" in mljudge("account", "add", "ann", "prof")
    assert mljudge("account", "list").split() == ["prof", "instructor"]
    mljudge("account", "role", "prof", "learner")
    assert prof.get("/teaching").status_code == 403

    _, new_password = mljudge("account", "reset-password", "prof").split()
    assert prof.get("/api/account").status_code == 401
    assert [sign_in(prof, name, each).status_code for each in (password, new_password)] == [
        403,
        200,
    ]

    assert "Nothing was deleted" in mljudge("account", "delete", "prof", typed="n\n")
    mljudge("account", "delete", "prof", "--yes")
    assert "no account named 'prof'" in mljudge("account", "reset-password", "prof")


def add_a_long_case(pack):
    file = pack / "001-double" / "tests.json"
    tests = json.loads(file.read_text())
    tests["hidden"].append({"name": "Long", "args": [[1] * 30], "expected": [2] * 30})
    file.write_text(json.dumps(tests))


def test_rejudge_shows_then_applies_and_keeps_the_past(campus, pack):
    ann, bob = campus.member("ann"), campus.member("bob")
    before = ann.get(f"/api/submissions/{submit(ann, SHORT_ONLY).json()['id']}").json()
    submit(ann, RIGHT)
    bob.post("/api/import", json=ann.get("/api/export").json())
    url = f"/api/submissions/{before['id']}"
    assert before["verdict"] == "accepted"
    assert "Judged again: 0." in mljudge("rejudge", "--pack", pack)

    add_a_long_case(pack)
    preview = mljudge("rejudge", "double", "--pack", pack)
    assert f"#{before['id']}  ann" in preview
    assert "-> wrong_answer" in preview
    assert "Judged again: 2. Would change: 1." in preview
    assert ann.get(url).json() == before

    assert "Applied" in mljudge("rejudge", "--pack", pack, "--yes")
    after = ann.get(url).json()
    assert (after["verdict"], after["created_at"]) == ("wrong_answer", before["created_at"])
    assert {each["verdict"] for each in bob.get("/api/submissions").json()} == {"accepted"}
    with campus.store.database.read() as connection:
        query = select(verdicts).filter_by(submission=before["id"]).order_by(verdicts.c.id)
        first, second = connection.execute(query)
    assert (first.verdict, second.verdict) == ("accepted", "wrong_answer")
    assert first.content_hash != second.content_hash
    assert "Judged again: 0." in mljudge("rejudge", "--pack", pack)


def test_rejudge_runs_no_one_elses_code_unconfined(host, pack, monkeypatch):
    submit(host().member("ann"), RIGHT)
    add_a_long_case(pack)
    monkeypatch.setenv("MLJUDGE_SANDBOX", "process")
    assert "Refusing" in mljudge("rejudge", "--pack", pack, "--yes")
