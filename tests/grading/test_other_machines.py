"""A generated file means the same whichever machine, and whichever libraries, wrote it."""

import math

import pytest
from pydantic import BaseModel

from judge.model import Model


@pytest.fixture(scope="module")
def pca(catalog):
    return catalog.find("pca")


@pytest.mark.parametrize(
    "name", ["smallest first", "rows of the eigenvector matrix", "eig left unsorted"]
)
def test_a_mistake_that_rests_on_a_librarys_choice_is_named(submit, pca, name):
    mistake = next(mistake for mistake in pca.mistakes if mistake.name == name)
    assert submit(mistake.source, pca).diagnosis == mistake.says


def test_code_that_is_only_near_such_a_mistake_is_not_taken_for_it(submit, pca):
    code = pca.reference.replace("-values", "values if len(data) < 4 else -values")
    result = submit(code, pca)
    assert (result.verdict, result.diagnosis) == ("wrong_answer", None)


def test_the_content_hash_is_the_same_however_pydantic_spells_floats(make_problem, monkeypatch):
    def as_in_2_12(model, **options):
        return BaseModel.model_dump_json(model, **options).replace("e+", "e")

    monkeypatch.setattr(Model, "model_dump_json", as_in_2_12)
    floats = [1e300, -1.5e16, 1e15, 1e-4, -1.5e-5, 9.9e-6, 1e-10, 5e-324, -0.0, math.inf, math.nan]
    others = {"é\n": [10**30, True, None]}
    problem = make_problem([(floats, others)], settings="tolerance: {absolute: 1e-5}")
    assert problem.content_hash == "54356a6bd514c1f4", "stored verdicts carry this hash"
