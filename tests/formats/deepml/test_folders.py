import pytest

from judge.catalog.catalog import AmbiguousProblem, Catalog
from judge.formats.deepml.prose import markdown
from judge.markdown import formulas, render
from tests.formats.deepml.questions import write_question


def test_a_checkout_and_its_questions_are_one_pack(pack):
    for path in (pack, pack / "questions"):
        catalog = Catalog([str(path)])
        assert [summary.key for summary in catalog.summaries()] == ["deep-ml:row-spread"]
        assert catalog.faults() == []


def test_a_question_becomes_a_problem(pack):
    problem = Catalog([str(pack)]).find("7_row-spread")
    assert (problem.number, problem.function, problem.difficulty) == (7, "spread", "easy")
    assert problem.category == "Descriptive Statistics"
    assert problem.starter == "def spread(rows: np.ndarray):\n    # Yours to write.\n    pass\n"
    assert [person.link for person in problem.contributors] == [
        "https://profiles.example/first",
        None,
    ]
    assert [(formula.tex, formula.displayed) for formula in formulas(problem.statement)] == [
        ("r_i", False),
        ("i", False),
        (r"r_i = \max_j a_{ij}  - \min_j a_{ij}", True),
        (r"r_i \ge 0", True),
    ]
    assert "It is 2*4*1 less 2." in render(problem.statement)
    assert problem.lesson == "## Ranges\n\nOne outlier decides $r_i$."


@pytest.mark.parametrize(
    "text",
    [
        "```python\n# A comment\nre.match(r'\\(a\\)', text)\n```",
        r"Match `\(a\)` exactly.",
        r"$$a \\[4pt] b \\[4pt] c\]$$",
        r"It costs \$1 or \$2.",
    ],
)
def test_what_only_looks_like_a_delimiter_is_left_alone(text):
    assert markdown(text) == text


def test_a_formula_keeps_its_quote_and_loses_its_comments():
    assert markdown("> $$\n> a % first\n> + 5\\%\n> $$") == "> $$a  + 5\\%$$"


def test_folders_that_share_a_number_are_found_by_name(pack):
    write_question(pack / "questions/7_twin")
    catalog = Catalog([str(pack)])
    assert catalog.faults() == []
    assert catalog.find("7_twin").slug == "twin"
    with pytest.raises(AmbiguousProblem, match="deep-ml:7_twin"):
        catalog.find("7")


def test_files_as_windows_saves_them_give_the_same_problem(pack):
    before = Catalog([str(pack)]).find("7")
    for path in (pack / "questions/7_row-spread").iterdir():
        path.write_text(path.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")
    assert Catalog([str(pack)]).find("7") == before


def test_the_hash_follows_the_tests_and_not_the_prose(pack):
    catalog, folder = Catalog([str(pack)]), pack / "questions/7_row-spread"
    before = catalog.find("7").content_hash
    (folder / "description.md").write_text("Shorter.")
    assert catalog.find("7").content_hash == before
    (folder / "tests.json").write_text('[{"test": "print(spread([]))", "expected_output": "[]"}]')
    assert catalog.find("7").content_hash != before


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("meta.json", None, "This file is missing"),
        ("meta.json", "{", "at column 2"),
        ("meta.json", "{}", '"title" is missing'),
        ("tests.json", "[]", "at least 1 item"),
        ("tests.json", '[{"test": "print(1)"}]', '"expected_output" is missing'),
        ("tests.json", '[{"test": "print(", "expected_output": ""}]', "Test 1 is not Python"),
        ("tests.json", '[{"test": "print(1)", "expected_output": "1"}]', "No test uses"),
    ],
)
def test_a_broken_question_is_named_and_spares_the_rest(pack, name, text, message):
    path = write_question(pack / "questions/9_broken") / name
    path.unlink() if text is None else path.write_text(text)
    catalog = Catalog([str(pack)])
    assert [summary.slug for summary in catalog.summaries()] == ["row-spread"]
    (fault,) = catalog.faults()
    assert fault.file == f"questions/9_broken/{name}"
    assert message in fault.message
