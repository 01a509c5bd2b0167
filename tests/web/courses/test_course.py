import csv
import io
import re
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import update

from judge.courses.mistakes import commonest_mistakes
from judge.models.result import Result
from judge.store.tables import submissions
from tests.store.samples import ACCEPTED, add_judged
from tests.store.samples import WRONG as DIAGNOSED
from tests.web.campus import DOUBLE, in_hours, submit
from tests.web.solutions import RIGHT, WRONG
from tests.web.test_commands import mljudge

NEARLY = "def double(values):\n    return [2 * abs(value) for value in values]\n"


def exported(instructor, assignment):
    answer = instructor.get(f"/api/teaching/assignments/{assignment.id}/marks.csv")
    return list(csv.reader(io.StringIO(answer.content.decode("utf-8-sig"))))[1:]


def submit_at(campus, client, code, hours):
    made = submit(client, code).json()
    with campus.store.database.write() as connection:
        moved = update(submissions).filter_by(id=made["id"]).values(created_at=in_hours(hours))
        connection.execute(moved)
    return made


def test_only_the_best_submit_inside_the_window_counts(campus):
    prof, ann, bob, cy = campus.instructor(), *map(campus.member, ("ann", "bob", "cy"))
    submit_at(campus, ann, RIGHT, -9)
    best = submit_at(campus, ann, NEARLY, -4)
    submit_at(campus, ann, WRONG, -3)
    submit(ann, RIGHT)
    submit_at(campus, bob, RIGHT, -4)
    submit_at(campus, bob, WRONG, -3)
    submit_at(campus, prof, RIGHT, -4)
    week = campus.assign(opens=-5, due=-2)
    assert cy.post("/api/import", json=bob.get("/api/export").json()).json()["submissions"] == 2

    assert 0 < best["passed"] < best["total"]
    total = str(best["total"])
    assert [row[:7] for row in exported(prof, week)] == [
        ["ann", "", "0", "wrong_answer", str(best["passed"]), total, "2"],
        ["bob", "", "1", "accepted", total, total, "2"],
        ["cy", "", "0", "", "", "", "0"],
    ]
    assert prof.get(f"/teaching/assignments/{week.id}").text.count("Solved late") == 1
    page = prof.get(f"/teaching/learners/ann?assignment={week.id}").text
    assert all(word in page for word in ("Before opening", "Best", "Late", "2 * abs(value)"))
    assert "def double" not in prof.get("/teaching/learners/cy").text


def test_a_submit_that_passed_nothing_is_not_badged_best(host):
    campus = host()
    week = campus.assign()
    assert submit(campus.member("ann"), "def double(").json()["verdict"] == "syntax_error"
    page = campus.instructor().get(f"/teaching/learners/ann?assignment={week.id}").text
    assert ("def double(" in page, "Best" in page) == (True, False)


def test_someone_who_solved_it_earlier_is_told_to_submit_again(host):
    campus = host()
    ann = campus.member("ann")
    submit_at(campus, ann, RIGHT, -9)
    campus.assign()
    assert "does not count" in ann.get("/problems/double").text
    submit(ann, RIGHT)
    assert "does not count" not in ann.get("/problems/double").text


def test_the_cap_holds_for_submits_sent_together(campus):
    ann, prof = campus.member("ann"), campus.instructor()
    week = campus.assign(cap=3)
    first = submit(ann, WRONG, retry_key="first").json()
    with ThreadPoolExecutor(6) as pool:
        statuses = pool.map(lambda _: submit(ann, WRONG).status_code, range(6))
    assert sorted(statuses) == [200, 200, 403, 403, 403, 403]

    assert "Week 1" in submit(ann, RIGHT).json()["error"]
    assert submit(ann, WRONG, retry_key="first").json()["id"] == first["id"]
    assert ann.post(f"{DOUBLE}/run", json={"code": RIGHT}).json()["verdict"] == "accepted"
    assert {submit(prof, WRONG).status_code for _ in range(4)} == {200}

    # Another assignment with the problem lets Submits through, and the first does not count them.
    other = campus.assign(title="Second chance")
    assert submit(ann, RIGHT).status_code == 200
    assert [exported(prof, each)[0][2] for each in (week, other)] == ["0", "1"]


def test_a_fault_of_the_judge_costs_no_attempt(campus):
    ann, _ = campus.member("ann"), campus.assign(cap=1)
    owner, problem = campus.store.accounts.named("ann").id, campus.server.catalog.find("double")
    add_judged(campus.store, owner, problem, RIGHT, Result.judge_error("It broke."))
    assert [submit(ann, RIGHT).status_code for _ in range(2)] == [200, 403]
    [(_, mark)] = campus.store.gradebook.on_problem(owner, problem.key)
    assert (mark.attempts, mark.is_solved) == (1, True)


def test_a_judge_error_that_was_rejudged_shows_as_one_free_submit(host, pack):
    campus = host()
    campus.member("ann")
    week, problem = campus.assign(cap=1), campus.server.catalog.find("double")
    owner = campus.store.accounts.named("ann").id
    add_judged(campus.store, owner, problem, RIGHT, Result.judge_error("It broke."))
    mljudge("rejudge", "--pack", pack, "--yes")
    grid = campus.instructor().get(f"/teaching/assignments/{week.id}").text
    assert "Solved \u00d71 (1 free)" in " ".join(re.sub("<[^>]*>", " ", grid).split())


def test_problems_are_told_at_the_opening_and_references_wait_for_the_due_time(
    host, pack, published
):
    (pack / "pack.toml").write_text("open_references = true\n")
    campus = host()
    ann = campus.member("ann")
    campus.assign(opens=1, due=2)
    assert ann.get("/api/assignments").json()[0]["problems"] == []
    assert "/problems/double" not in ann.get("/assignments").text

    week = campus.assign()
    assert "/problems/double" in ann.get("/assignments").text
    for visitor in (ann, campus.browser()):
        assert visitor.put(f"{DOUBLE}/reference").status_code == 403
    campus.store.assignments.delete(week)
    campus.assign(opens=-2, due=-1)
    assert ann.put(f"{DOUBLE}/reference").status_code == 200


def test_an_instructor_sets_and_changes_an_assignment(campus):
    prof, url = campus.instructor(), "/api/teaching/assignments"
    terms = {"title": "Week 1", "problems": ["2", "double", "1"]}
    terms |= {"opens_at": "2030-01-01T09:00:00+02:00", "due_at": "2030-01-08T00:00:00Z"}
    made = prof.post(url, json=terms).json()
    assert made["opens_at"] == "2030-01-01T07:00:00+00:00"
    assert made["problems"] == ["pack:column-sums", "pack:double"]

    for fault, cause in [
        ({"due_at": "2029-01-01T00:00:00Z"}, "must come after"),
        ({"due_at": "2030-02-01T00:00:00"}, "timezone"),
        ({"problems": []}, "Choose 1 to"),
        ({"problems": ["nothing"]}, "no problem 'nothing'"),
        ({"max_attempts": 0}, "cap on attempts"),
        ({"title": " "}, "title is missing"),
    ]:
        assert cause in prof.put(f"{url}/{made['id']}", json=terms | fault).json()["error"]
    changes = {"max_attempts": 2, "explain": True}
    changed = prof.put(f"{url}/{made['id']}", json=terms | changes | {"problems": ["1"]})
    assert changed.json() == made | changes | {
        "problems": ["pack:double"],
        "points": {"pack:double": 1},
    }
    assert 'value="true" selected' in prof.get(f"/teaching/assignments/{made['id']}/edit").text


def test_mistakes_are_counted_by_learner(campus):
    store, problem, week = campus.store, campus.server.catalog.find("double"), campus.assign()
    rare = DIAGNOSED.model_copy(update={"diagnosis": "Rare."})
    for name, results in {"ann": [DIAGNOSED, ACCEPTED], "bob": [DIAGNOSED, *[rare] * 3]}.items():
        owner = store.accounts.create(name, "hash").id
        for result in results:
            add_judged(store, owner, problem, "code", result)
    sheets = store.gradebook.sheets([week], store.places.learners(week.course))
    found = commonest_mistakes(store, sheets)
    counts = [(each.diagnosis, each.learners, each.unsolved) for each in found]
    assert counts == [(DIAGNOSED.diagnosis, 2, 1), ("Rare.", 1, 1)]


def test_what_people_type_stays_text(host):
    campus = host()
    prof, week = campus.instructor(), campus.assign(title="<i>Week</i>")
    cells = {
        "=1+1": "'=1+1",
        "\t@SUM(A1)": "'@SUM(A1)",
        "+1": "'+1",
        "-1": "'-1",
        "a; =1+1": "a;' =1+1",
        'Zoë "Z", O\'Neil-Li': 'Zoë "Z", O\'Neil-Li',
        "<i>Al</i>": "<i>Al</i>",
    }
    for number, full_name in enumerate(cells):
        learner = campus.member(f"u{number}", full_name=full_name)
    submit(learner, "def double(values):\n    raise ValueError('<i>\\ud800')")
    assert [row[1] for row in exported(prof, week)] == list(cells.values())
    course = f"/api/teaching/courses/{week.course}"
    [place] = [each for each in prof.get(f"{course}/people").json() if each["username"] == "u6"]
    person = f"/people/{place['id']}"
    prof.put(course, json={"title": "<i>Course"})
    prof.put(course + person, json={"section": '"><i>'})
    url = f"/api/teaching/assignments/{week.id}"
    prof.put(f"{url}{person}/marks/double", json={"points": 1, "comment": "=1+1 <i>"})
    prof.post(f"{url}/extensions", json={"section": '"><i>', "due_at": in_hours(2).isoformat()})
    pages = [f"/courses/1{each}" for each in ("", "/gradebook", "/changes", "/people", person)]
    pages += [f"/assignments/1{each}" for each in ("", "/edit", "/summary", "/extensions", person)]
    for path in ("", "/learners/u6", "/courses/1/settings", *pages):
        page = prof.get(f"/teaching{path}").text
        assert ("&lt;i&gt;" in page, "<i>" in page) == (True, False), path
    prof.delete(f"{url}/extensions/1")
    for format in ("spreadsheet", "moodle"):
        assert ",'=1+1 <i>" in prof.get(f"{course}/gradebook.csv?format={format}").text


def test_the_leaderboard_lists_those_who_opt_in_by_what_was_judged_here(campus):
    ann, bob, cy, di = map(campus.member, ("ann", "bob", "cy", "di"))
    for learner in (ann, ann, bob, di):
        submit(learner, RIGHT)
    cy.post("/api/import", json=ann.get("/api/export").json())
    for learner in (ann, bob, cy):
        learner.put("/api/account", json={"full_name": "Private", "on_leaderboard": True})

    places = campus.browser().get("/api/leaderboard").json()
    assert places == [{"rank": 1, "name": name, "solved": 1} for name in ("ann", "bob")]
    assert "Private" not in campus.browser().get("/leaderboard").text
