"""Generated inputs, and an input outside the domain, as the terminal's text and as HTML."""

import pytest

from judge.notebook.api import Judge
from judge.verify.scaffold import scaffold
from tests.web.solutions import MISSES, WRONG_ON_LONG_MISSES


@pytest.fixture
def judge(tmp_path, warm_data_dir):
    with Judge([scaffold(tmp_path / "course", "misses").parent]) as opened:
        yield opened


def views(report):
    return " ".join(str(report).split()), report._repr_html_()


def test_generated_inputs_are_not_called_hidden_nor_a_large_one_small(judge):
    for view in views(judge.submit("misses", WRONG_ON_LONG_MISSES)):
        assert " generated inputs (wrong answer)" in view
        assert "Hidden" not in view
        assert "An input on which it fails" in view


def test_an_input_outside_the_domain_is_told_so(judge):
    for view in views(judge.try_input("misses", MISSES, [5000], [1])):
        assert "Your answer, with nothing to compare it with" in view
        assert "outside what the problem promises" in view
        assert not any(word in view for word in ("closed", "✓", "Diagnosis"))
