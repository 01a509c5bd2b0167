"""Plans and practice, with the time passed in."""

import re
from datetime import date
from zoneinfo import ZoneInfo

import pytest

from judge.catalog.catalog import Catalog
from judge.catalog.plans import faults_in_plans, outlines_in
from judge.errors import UserError
from judge.store.store import Store
from judge.study.drawing import Drawing
from tests.study.support import PLAN, add_study, january, solve, study_at
from tests.support import edit


@pytest.fixture
def problems(pack):
    return Catalog([str(add_study(pack))])


@pytest.fixture
def stored(warm_data_dir):
    with Store() as opened:
        yield opened


def share_of(study):
    [plan] = study.today().plans
    return [(task.problem, task.done) for task in plan.schedule.today], plan.schedule.standing


def test_the_bundled_plans_are_whole_and_teach_groundwork_first(catalog):
    assert faults_in_plans(catalog) == []
    outlines = outlines_in(catalog, {each.key: each for each in catalog.summaries()})
    assert {each.key: len(each.days) for each in outlines} == {
        "builtin:first-steps": 10,
        "builtin:classical-ml": 18,
        "builtin:interview": 21,
    }
    for outline in outlines:
        tasks = [task for day in outline.days for task in day.tasks if task.problem]
        to_solve = {task.problem.slug for task in tasks if task.kind == "solve"}
        for kind, problem in tasks:
            needed = problem.builds_on if kind == "solve" else [problem.slug]
            assert to_solve.isdisjoint(needed), (outline.key, problem.slug)
            assert "numpy" in problem.libraries  # PyTorch is an extra.
            to_solve.discard(problem.slug)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ('["column-sums"]', '[\n  "column-sums",\n  "colum",\n]', 13, '"colum" is no problem'),
        ('hunt = ["double"]', 'hunt = ["column-sums"]', 12, "has no mistakes.toml"),
        ('vectorise = ["linear-predictions"]', "vectorise = ['double']", 16, "no loop-free mark"),
        ('["column-sums"]', '["double"]', 11, "appears twice"),
        ('solve = ["double", "linear-predictions"]', "", 4, "has no task"),
        ("note =", "notes =", 8, 'Did you mean "note"?'),
        ('"Sums"', '"Sums', 9, "not valid TOML"),
    ],
)
def test_a_fault_names_its_file_and_line(problems, pack, old, new, line, words):
    edit(pack / "warm-up.plan.toml", old, new)
    [fault] = faults_in_plans(problems)
    assert (fault.file, fault.line) == ("pack/warm-up.plan.toml", line)
    assert words in fault.message


def test_a_plan_saved_on_windows_is_the_same_plan(problems, pack, stored):
    clean = study_at(stored, problems, january(1)).plan("warm-up")
    (pack / "warm-up.plan.toml").write_text(PLAN, encoding="utf-8-sig", newline="\r\n")
    assert study_at(stored, problems, january(1)).plan("warm-up") == clean


def test_a_day_falls_in_the_learners_zone_and_a_missed_one_is_spread(problems, store):
    solve(store, problems.find("double"), january(1))
    study_at(store, problems, january(6)).follow("warm-up", None, date(2025, 1, 9))
    first = share_of(study_at(store, problems, january(6)))
    assert first[0] == [("linear-predictions", False), ("column-sums", False)]
    assert first[1] == "3 days to go until Thu 9 Jan. You are on course."

    solve(store, problems.find("linear-predictions"), january(6, 13))
    late = january(7, 3)
    in_new_york = share_of(study_at(store, problems, late, ZoneInfo("America/New_York")))
    assert in_new_york[0] == [("linear-predictions", True), ("column-sums", False)]
    assert share_of(study_at(store, problems, late))[0] == [
        ("column-sums", False),
        ("double", False),
    ]
    tasks, standing = share_of(study_at(store, problems, january(8)))
    assert len(tasks) == 4
    assert "1 day behind" in standing
    assert "has passed" in share_of(study_at(store, problems, january(20)))[1]
    with pytest.raises(UserError, match="choose a date after 2025-01-20"):
        study_at(store, problems, january(20)).follow("warm-up", None, date(2025, 1, 20))


def test_next_follows_the_plan_and_comes_back_to_what_was_skipped(problems, stored):
    def after(name):
        task = study_at(stored, problems, january(1)).next_after(problems.find(name))
        return task and (task.kind, task.problem)

    assert after("double") is None
    study_at(stored, problems, january(1)).follow("warm-up", None, None)
    assert after("double") == ("solve", "linear-predictions")
    assert after("linear-predictions") == ("solve", "double")
    for name in ("double", "linear-predictions"):
        solve(stored, problems.find(name), january(1, 9))
    assert after("column-sums") == ("hunt", "double")


def test_a_struggle_comes_back_ever_later_until_it_is_retired(problems, store):
    def practice():
        found = study_at(store, problems, january(31)).practice()
        return [(each.problem, each.due.isoformat(), each.note) for each in found]

    solve(store, problems.find("column-sums"), january(1), failures=2)
    store.help.reveal("ann", "pack:column-sums")  # After it was solved.
    solve(store, problems.find("double"), january(1), failures=3)
    assert practice() == [("double.practice-1", "2025-01-04", "It took 4 tries.")]
    assert study_at(store, problems, january(3)).today().practice == []
    assert len(study_at(store, problems, january(4)).today().practice) == 1

    rounds = [
        (2, 0, "01-05"),
        (5, 0, "01-12"),
        (12, 3, "01-15"),
        (15, 0, "01-22"),
        (22, 2, "02-12"),
    ]
    for number, (day, failures, due) in enumerate(rounds, 1):
        solve(store, problems.find(f"double.practice-{number}"), january(day), failures)
        assert [each[:2] for each in practice()] == [
            (f"double.practice-{number + 1}", f"2025-{due}")
        ]
    solve(store, problems.find("double.practice-6"), january(12).replace(month=2))
    assert practice() == []

    store.help.reveal("ann", "pack:linear-predictions")
    solve(store, problems.find("linear-predictions"), january(1).replace(year=2200))
    assert practice()[0][2] == "You saw the reference first."


def test_a_reference_seen_in_a_round_is_seen_for_its_problem(problems, stored):
    references = study_at(stored, problems, january(1)).learner.references
    solve(stored, problems.find("column-sums"), january(1))
    for slug in ("double", "column-sums"):
        references.reveal("ann", problems.find(f"{slug}.practice-9"))
    assert not stored.help.get("ann", "pack:column-sums").revealed_at
    solve(stored, problems.find("double"), january(1).replace(year=2200))
    [practice] = study_at(stored, problems, january(2)).practice()
    assert (practice.problem, practice.note) == (
        "double.practice-1",
        "You saw the reference first.",
    )


def test_an_interview_draws_only_what_can_be_judged(problems, pack, stored, sandbox):
    edit(
        pack / "003-linear-predictions" / "description.md",
        "function:",
        "libraries: [torch]\nfunction:",
    )
    assert problems.find("linear-predictions").libraries == ["torch"]
    study = study_at(stored, problems, january(1), sandbox=sandbox, can_judge="numpy".__eq__)
    with pytest.raises(UserError, match="'Models from scratch' has no problem"):
        study.begin_interview(30, "easy", "Models from scratch")
    tasks = study.begin_interview(30, "easy", None).tasks
    assert tasks[0].title in ("Double a list", "Column sums")


def test_an_interview_draws_a_new_problem_from_a_known_track(catalog, stored):
    solve(stored, solved := catalog.find("roc-auc"), january(1))
    learner = study_at(stored, catalog, january(2)).learner
    drawn = [Drawing(learner, seed, "medium", None, bool).problem() for seed in range(8)]
    assert {(each.track, each.difficulty) for each in drawn} == {(solved.track, "medium")}
    assert solved.key not in {each.key for each in drawn}


@pytest.mark.parametrize(
    ("double", "sums", "linear", "has_hunt"),
    [
        ("column-sums", "", "", True),
        ("column-sums", "linear-predictions", "", False),
        ("", "double", "column-sums", False),
        ("column-sums", "", "column-sums", False),
    ],
)
def test_an_interviews_hunt_holds_no_part_of_its_answer(
    pack, stored, sandbox, double, sums, linear, has_hunt
):
    files = sorted(add_study(pack).glob("*/description.md"))
    for file, earlier in zip(files, (double, sums, linear), strict=True):
        text = re.sub(r"builds_on:.*\n", "", file.read_text())
        file.write_text(text.replace("title:", f"builds_on: [{earlier}]\ntitle:", 1))
    problems = Catalog([str(pack)])
    drawing = Drawing(study_at(stored, problems, january(1)).learner, 0, "easy", None, bool)
    assert bool(drawing.hunt(sandbox, problems.find("linear-predictions"))) == has_hunt
