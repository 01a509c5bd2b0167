"""A pack that was written for 4d585fa, served and verified today."""

import subprocess

from judge.catalog.catalog import Catalog
from tests.cli.command import COMMAND
from tests.released.fixtures import PACK, assert_answers, client_of, old_fields, recorded, serving

PROBLEMS = recorded("pack")
REWORDED = {
    "Expected 1.0, but got 0.3333333333333333.": "Expected 1.0, but got 0.333333.",
    "Expected 3.25, but got 4.333333333333333.": "Expected 3.25, but got 4.33333.",
    "The first wrong result is from the step: moved = model.transform(X_new)\n"
    "At [0][0]: expected -4, but got -2.0.": "The first wrong result is from the step: "
    "moved = model.transform(X_new)\nAt moved[0][0]: expected -4, but got -2.0.",
}


def reworded(old):
    if isinstance(old, dict):
        return {key: reworded(value) for key, value in old.items()}
    return REWORDED.get(old, old) if isinstance(old, str) else old


def test_it_has_no_faults_and_the_same_versions():
    catalog = Catalog([str(PACK)])
    assert catalog.faults() == []
    hashes = {each.slug: catalog.find(each.key).content_hash for each in catalog.summaries()}
    assert hashes == {slug: old["content_hash"] for slug, old in PROBLEMS.items()}


def test_learners_get_the_same_problems_results_and_picture(sandbox):
    with serving(sandbox) as server, client_of(server) as client:
        for slug, old in PROBLEMS.items():
            documented = {k: v for k, v in old["problem"].items() if k != "has_snippets"}
            assert_answers(client, {f"/api/problems/{slug}": documented})
            for name, solution in old["solutions"].items():
                result = client.post(
                    f"/api/problems/{slug}/submit", json={"code": solution["code"]}
                )
                then = reworded(solution["result"])
                assert old_fields(result.json(), then) == then, name

        old, route = PROBLEMS["mean-absolute-error"], "/api/problems/mean-absolute-error/picture"
        assert_answers(client, {route: old["picture"]})
        redraw = {"code": old["solutions"]["signed"]["code"], "values": {"guess": 2}}
        assert old_fields(client.post(route, json=redraw).json(), old["figures"]) == old["figures"]


def test_verify_still_passes():
    done = subprocess.run([COMMAND, "verify", "--pack", PACK], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.count("ok   ") == len(PROBLEMS)
