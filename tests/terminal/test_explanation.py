"""How an explanation reads, as text and as a notebook's HTML."""

import pytest
from rich.console import Console

from judge.models.explanation import Edit, Explanation, Quantity, Step, Trace, Value
from judge.models.result import Result, Trial
from judge.notebook.html import explanation_html
from judge.terminal.explained import Explained
from judge.terminal.explanation import ExplanationReporter

CODE = """\
def total(rows):
    sums = 0
    for row in rows:
        sums -= row
    return sums
"""
MATRIX = "[[1.5, 20.25, 3.125], [400.5, 5.75, 6.5]]"


def step(line, name, text, shape=None, **more):
    values = [Value(name=name, text=str(text), shape=shape)]
    return Step(line=line, function="total", values=values, **more)


def one_pass(nth):
    yield step(3, "row", nth, kind="pass", nth=nth, of=9, skipped=8 * (nth == 9))
    yield step(4, "sums", -sum(range(nth + 1)))


EXPLANATION = Explanation(
    diagnoses=["It is negated.", "On line 4 the sign is wrong."],
    lines=[4, 2],
    has_edits=True,
    edits=[Edit(line=4, before=["sums -= row"], after=["sums += row"])],
    message="Expected 45, but got -45.",
    trial=Trial(outcome="wrong_answer", args=[], args_text={"rows": "[1, 2]"}),
    trace=Trace(
        steps=[
            step(1, "rows", MATRIX, [2, 3], kind="call"),
            step(2, "sums", 0),
            *(each for nth in (1, 2, 3, 4, 9) for each in one_pass(nth)),
            step(5, "return", -45),
        ],
        omitted=8,
        worked=[
            Quantity(name="start", text="0", line=2, is_unnamed=True),
            Quantity(name="so_far", text="1", line=None, status="first_missed", earlier_line=2),
            Quantity(name="answer", text="45", line=None, status="missed"),
        ],
    ),
)
VERDICT = Result(verdict="wrong_answer", passed=0, total=1, cases=[])


def reporter(width=80):
    return ExplanationReporter(Console(width=width))


def text_of(lines):
    return "".join(f"{line.plain}\n" for line in lines)


def whole(explanation=EXPLANATION, code=CODE, width=80, **options):
    return text_of(reporter(width).whole(Explained(explanation, code), **options))


def test_values_stand_beside_the_code_with_loops_folded():
    assert """
What your code does on it
  1  def total(rows):       rows = [[  1.5, 20.25, 3.125],
                                    [400.5,  5.75,   6.5]]  shape (2, 3)
▶ 2      sums = 0           sums = 0
  3      for row in rows:   9 passes
                            row = 1 → 2 → … → 9
▶ 4          sums -= row    sums = -1 → -3 → … → -45
  5      return sums        returns -45

What the worked solution has on it
  ✓ start = 0  ← within your line 2
  ✗ so_far = 1
    ← the first that your code never reaches; line 2 had it the time before
  · answer = 45  ← not reached
""" in whole()


def test_every_step_is_there_on_request():
    words = " ".join(whole(every_step=True).split())
    assert "sums = -10 … 8 steps left out 3 for row in rows: pass 9 of 9 row = 9" in words


def test_a_narrow_terminal_has_the_values_below_their_line():
    assert "▶ 4          sums -= row\n             sums = -1 → -3" in whole(width=44)


def test_the_edit_waits_to_be_asked_for():
    assert "+=" not in whole()
    assert "  - sums -= row\n  + sums += row\n" in whole(edits=True)
    html = explanation_html(Explained(EXPLANATION, CODE), VERDICT, returns_tuple=False)
    in_sight, folded = html.split("<details>", 1)
    assert "It is negated" in in_sight
    assert "Line 4</strong>  sums -= row" in in_sight
    for later in ("the sign is wrong", "9 passes", "so_far", "sums += row"):
        assert (later in in_sight, later in folded) == (False, True)


@pytest.mark.parametrize(
    ("said", "lead"),
    [
        (None, "Diagnosis\n  It is negated."),
        ("It is negated.", "Also\n  On line 4 the sign is wrong."),
    ],
)
def test_one_new_lead_and_the_marked_lines_follow_a_verdict(said, lead):
    result = VERDICT.model_copy(update={"diagnosis": said})
    lines = reporter().first_lead(Explained(EXPLANATION, CODE), result)
    assert text_of(lines) == f"\n{lead}\n\n▶ line 4  sums -= row\n▶ line 2  sums = 0\n"


def test_a_notebooks_lines_count_within_their_cells():
    explained = Explained(EXPLANATION, "# Cell 7 of the notebook\n" + CODE, is_from_notebook=True)
    shown = text_of(reporter().whole(explained))
    for words in ("In cell 7, line 3 the sign", "▶ cell 7, line 3", "▶ 7:3 ", "your cell 7,"):
        assert words in shown
    data = explained.as_json()
    assert (data["cells"], data["lines"]) == ([7, 7], [3, 1])
    parts = [data["edits"][0], data["trace"]["steps"][-1], *data["trace"]["worked"][:2]]
    assert [(each["cell"], each["line"]) for each in parts] == [
        (7, 3),
        (7, 4),
        (7, 1),
        (None, None),
    ]
    assert (parts[-1]["earlier_cell"], parts[-1]["earlier_line"]) == (7, 1)


@pytest.mark.parametrize(
    ("lead", "placed"),
    [
        ("Look at line 2.", "Look at cell 7, line 1."),
        ("Look at lines 2 and 4.", "Look at cell 7, line 1 and cell 9, line 1."),
    ],
)
def test_a_lead_names_a_notebooks_cells(lead, placed):
    code = "# Cell 7 of the notebook\na\n# Cell 9 of the notebook\nb\n"
    explained = Explained(Explanation(message="", diagnoses=[lead]), code, is_from_notebook=True)
    assert explained.explanation.diagnoses == [placed]


def test_nobodys_text_acts_as_markup_or_an_escape():
    hostile = "[/b]<img src=x>\x1b]0;title\a\ud800"

    def poisoned(value):
        if isinstance(value, list):
            return list(map(poisoned, value))
        if isinstance(value, str):
            return hostile
        if not hasattr(value, "model_copy"):
            return value
        fields = {key: poisoned(each) for key, each in value if key not in ("kind", "status")}
        return value.model_copy(update=fields)

    explanation, code = poisoned(EXPLANATION), f"{hostile}\n" * 3
    for every_step in (False, True):
        shown = whole(explanation, code, every_step=every_step, edits=True)
        assert r"[/b]<img src=x>\x1b]0;title\x07" in shown
        assert not {"\x1b", "\a"} & set(shown)
    html = explanation_html(Explained(explanation, code), None, returns_tuple=False)
    assert b"&lt;img" in html.encode()
    assert "<img" not in html
