"""Random answers are judged by their properties."""

import numpy as np
import pytest
from scipy.stats import binom, norm

from judge.grading.chance import RISK, count_fits, sample_fits


@pytest.mark.parametrize("trials", [1, 16, 1000])
@pytest.mark.parametrize("probability", [0, 1e-6, 0.01, 0.5, 0.9, 1])
def test_a_fair_count_is_refused_less_often_than_the_risk(trials, probability):
    refused = [k for k in range(trials + 1) if not count_fits(k, trials, probability)]
    # Also for draws as coarse as a float32's.
    for true in np.clip([probability - 2**-24, probability + 2**-24], 0, 1):
        assert binom.pmf(refused, trials, true).sum() <= RISK


def test_an_unfair_count_or_sample_is_refused():
    assert not any(count_fits(count, 1000, 0.5) for count in (370, 630, -1, 1001))
    values = np.random.default_rng(0).normal(size=5000)
    assert [sample_fits(values * k, norm(0, 1).cdf) for k in (1, 2**0.5)] == [True, False]


def test_an_answer_with_no_draws_is_judged_without_an_error():
    assert count_fits(0, 0, 0.5)
    assert not sample_fits([], norm.cdf)


def test_a_random_mistake_is_named_whatever_generator_made_it(submit, catalog):
    problem = catalog.find("dropout")
    code = problem.references["torch"].replace("torch.rand_like(x)", "torch.rand(len(x), 1)")
    assert submit(code, problem).diagnosis.startswith("Your layer drops whole rows.")
