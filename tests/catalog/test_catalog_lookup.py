"""Problems are found by the names that people use, and follow edits to their folders."""

import shutil

import pytest

from judge.catalog.catalog import AmbiguousProblem, BrokenProblem, Catalog, UnknownProblem
from judge.errors import UserError
from tests.support import RIGHT, edit


@pytest.fixture
def own(pack):
    return Catalog([str(pack)])


def slugs(catalog):
    return [summary.slug for summary in catalog.summaries()]


@pytest.mark.parametrize(
    "query", ["2", "002", "column-sums", "column_sums", "002-column-sums", "pack:2", " 2\n"]
)
def test_a_problem_is_found_by_number_slug_function_or_folder(own, query):
    assert own.find(query).key == "pack:column-sums"


@pytest.mark.parametrize("query", ["colum-sums", "Column Sums", "sums"])
def test_a_mistyped_name_gets_a_suggestion(own, query):
    with pytest.raises(UnknownProblem, match=r"Did you mean column-sums\?"):
        own.find(query)


@pytest.mark.parametrize("query", ["", "99", "-1", "²", "9" * 5000, "other:2", "../pack", "\0"])
def test_any_other_name_is_unknown(own, query):
    with pytest.raises(UnknownProblem, match="There is no problem") as refusal:
        own.find(query)
    assert len(str(refusal.value)) < 200


def test_an_ambiguous_name_is_refused_with_candidates_that_work(pack):
    other = shutil.copytree(pack, pack.with_name("other"))
    catalog = Catalog([str(pack), str(other)])
    with pytest.raises(AmbiguousProblem, match="pack:001-double, other:001-double"):
        catalog.find("double")
    assert catalog.find("other:001-double").key == "other:double"
    for summary in catalog.summaries():
        assert catalog.find(catalog.address(summary)).key == summary.key


def test_a_pack_replaces_the_bundled_problems_unless_they_are_added_back(own, pack, warm_data_dir):
    assert slugs(own) == ["double", "column-sums"]
    assert {"double", "softmax"} <= set(slugs(Catalog([str(pack), "builtin"])))


def test_a_wrong_pack_option_is_refused_with_the_fix(pack):
    twin = shutil.copytree(pack, pack.parent / "elsewhere" / "pack")
    for packs, words in [
        ([pack / "nowhere"], "There is no folder"),
        ([pack / "001-double"], "the folder above it"),
        ([pack, twin], "both named pack"),
    ]:
        with pytest.raises(UserError, match=words):
            Catalog([str(path) for path in packs])


def test_a_list_holds_nothing_secret(own):
    assert "731731" not in "".join(summary.model_dump_json() for summary in own.summaries())


def test_an_edited_description_is_followed_and_keeps_the_content_hash(own, pack):
    before = own.find("double")
    edit(pack / "001-double/description.md", "times two", "times 2.0")
    after = own.find("double")
    assert "times 2.0" in after.statement
    assert after.content_hash == before.content_hash


def test_an_edited_case_changes_the_verdict_and_the_content_hash(submit, own, pack):
    before = own.find("double")
    edit(pack / "001-double/tests.json", "[2, 4]", "[2, 5]")
    assert own.find("double").content_hash != before.content_hash
    assert submit(RIGHT, own.find("double")).verdict == "wrong_answer"


def test_a_problem_that_breaks_and_is_mended_comes_back(own, pack):
    own.find("double")
    edit(pack / "001-double/tests.json", '"hidden":', '"hidden"')
    with pytest.raises(BrokenProblem):
        own.find("double")
    edit(pack / "001-double/tests.json", '"hidden"', '"hidden":')
    assert own.find("double").slug == "double"


def test_folders_that_come_go_or_are_renumbered_are_followed(own, pack):
    before = own.find("double")
    (pack / "001-double").rename(pack / "010-double")
    assert slugs(own) == ["column-sums", "double"]
    assert (own.find("10").key, own.find("10").content_hash) == (before.key, before.content_hash)
    shutil.rmtree(pack / "010-double")
    with pytest.raises(UnknownProblem):
        own.find("double")
    shutil.copytree(pack / "002-column-sums", pack / "003-more-sums")
    assert own.find("3").slug == "more-sums"


def test_an_edit_between_two_runs_is_followed(own, pack):
    own.find("double")
    edit(pack / "001-double/description.md", "Double a list", "Twice")
    assert Catalog([str(pack)]).find("double").title == "Twice"


def test_a_cached_problem_is_the_same_as_a_fresh_one(own, pack):
    edit(pack / "001-double/tests.json", '"expected": []', '"expected": null')
    edit(pack / "001-double/tests.json", "[2, 4]", '{"$dict": [[1, -Infinity]]}')
    fresh, cached = own.find("double"), Catalog([str(pack)]).find("double")
    assert cached == fresh
    assert cached.hidden[-1].has_answer


@pytest.mark.parametrize("damage", [b"", b"[[1]]", b"{}", b"\xff"])
def test_a_damaged_cache_is_compiled_again(own, pack, data_dir, damage):
    before = own.find("double")
    files = list(data_dir.rglob("*.json"))
    assert files
    for path in files:
        path.write_bytes(damage)
    assert Catalog([str(pack)]).find("double") == before


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"[2,4]", b"[2,5]"),
        (b'"expected"', b'"expectee"'),
        (b'"title": ', b'"titel": '),
        (b'"number": 1', b'"number": 7'),
    ],
)
def test_a_changed_digit_or_key_in_the_cache_is_noticed(own, pack, data_dir, old, new):
    before = own.summaries(), own.find("double")
    files = [path for path in data_dir.rglob("*.json") if old in path.read_bytes()]
    assert files
    for path in files:
        path.write_bytes(path.read_bytes().replace(old, new))
    again = Catalog([str(pack)])
    assert (again.summaries(), again.find("double")) == before


def test_a_bad_pack_name_is_refused_in_words(pack):
    (pack / "pack.toml").write_text('name = "my course"')
    with pytest.raises(UserError, match="toml:1: name: 'my course' should be letters, digits"):
        Catalog([str(pack)])


def test_compiling_never_runs_a_packs_python(own, pack, tmp_path):
    mark = f"open({str(tmp_path / 'ran')!r}, 'w').close()\n"
    (pack / "001-double/solution.py").write_text(mark + RIGHT)
    (pack / "001-double/proof.py").write_text(mark)
    assert own.find("double").starter.startswith("def double(values):")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("value", "is_listed"), [('"true"', False), ("1", False), ("ture", False), ("No", True)]
)
def test_a_broken_problem_stays_unlisted_however_that_is_spelt(pack, value, is_listed):
    edit(pack / "001-double/description.md", "title:", f"unlisted: {value}\ntitle:")
    (pack / "001-double/tests.json").write_text("{,")
    assert bool(Catalog([str(pack)]).narrowed({}).faults()) == is_listed


def test_a_blank_line_above_the_front_matter_is_counted_in_a_faults_line(pack):
    path = pack / "001-double/description.md"
    path.write_text("\n" + path.read_text().replace("title:", "arrays: [nothing]\ntitle:"))
    [fault] = Catalog([str(pack)]).faults()
    assert (fault.line, fault.message.split(".")[0]) == (3, "nothing is not an argument")
