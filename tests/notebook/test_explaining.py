import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.display import display
from IPython.utils.capture import capture_output

import mljudge
from judge.client.local import LocalClient
from tests.cli.command import RIGHT, WRONG


@pytest.fixture
def judge(pack, warm_data_dir):
    with mljudge.Judge([pack]) as opened:
        yield opened


@pytest.fixture
def outputs_of(tmp_path, monkeypatch):
    """What a terminal's IPython prints for a value."""
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    InteractiveShell.instance()

    def show(value):
        with capture_output() as captured:
            display(value)
        return [each.data["text/plain"] for each in captured.outputs]

    yield show
    InteractiveShell.clear_instance()


def test_explain_gives_the_line_and_keeps_the_edit_out_of_sight(judge):
    found = judge.explain("double", WRONG)
    assert (found.lines, found.cells, found.trial.outcome) == ([2], [None], "wrong_answer")
    assert "2 * v" in found.edits[0]["after"][0]
    assert "▶ line 2" in str(found)
    assert "2 * v" not in str(found) + found._repr_html_().partition("<details>")[0]
    assert judge.explain("double", RIGHT).trial is None


def test_only_a_report_that_is_displayed_is_explained(judge, outputs_of, monkeypatch):
    first, second, third = (judge.run("double", WRONG) for _ in range(3))
    verdict, lead = outputs_of(first)
    assert (verdict, "▶ line 2" in lead) == (str(first), True)

    def interrupt(*_, **__):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(LocalClient, "explain", interrupt)
        assert outputs_of(second) == [verdict]
    judge.close()
    assert outputs_of(third) == [verdict]
    assert outputs_of(first) == [verdict, lead]
