"""`verify` finds a problem whose own starter would mislead."""

import pytest

from judge.catalog.catalog import Catalog
from judge.verify.prove import Options, prove
from tests.hunts.doubling import MISTAKES, add_mistakes

MORE = """
[[mistake]]
name = "zeroed"
says = "All are 0."
edits = [["2 * value", "value * 0"]]

[[mistake]]
name = "descending"
says = "They are sorted."
edits = [["    return [", "    values.sort(reverse=True)\\n    return ["]]

[[mistake]]
name = "descending again"
says = "They are sorted in the loop."
edits = [["in values]", "in sorted(values, reverse=True)]"]]
"""


@pytest.mark.parametrize(
    ("starter_bugs", "finding"),
    [
        ("zeroed", '"zeroed" would stand out in the starter: idle arithmetic.'),
        ("descending, descending again", "must show on a small input whichever others are there"),
    ],
)
def test_a_starters_bugs_must_blend_in_and_each_show(sandbox, pack, starter_bugs, finding):
    folder = add_mistakes(pack) / "001-double"
    (folder / "mistakes.toml").write_text(MISTAKES + MORE)
    text = (folder / "description.md").read_text()
    text = text.replace("---\n", f"---\nstarter_bugs: [{starter_bugs}]\n", 1)
    (folder / "description.md").write_text(text)
    [(found, _)] = Catalog([str(pack)]).folders(["double"])
    report = prove(sandbox, found, folder, Options(mutants=False))
    assert finding in " ".join(map(str, report.findings))
