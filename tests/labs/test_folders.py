"""A pack's own lab: its files as people save them, their faults, and `verify`."""

import io

import numpy as np
import pytest

from judge.catalog.catalog import BrokenProblem, Catalog
from judge.formats.lab.csv_file import read_csv
from judge.formats.lab.settings import DataSettings
from judge.grading.labs.data import all_rows
from judge.verify import labs
from judge.verify.prove import Options, prove
from tests.labs.support import BEANS, SETTINGS, lab_in, model, write_lab

FROM_NPZ = SETTINGS.replace("beans.csv", "beans.npz")
GENERATED = SETTINGS.replace("beans.csv", "data.py") + 'features = 1\nclasses = ["dwarf", "long"]\n'
GENERATOR = (
    "def row(chance):\n    long = chance.happens(0.5)\n    return [chance.normal(10 * long)], long"
)
X = np.array([line.split(",")[:2] for line in BEANS.split()[1:]], float)
KINDS = np.array([line.split(",")[2] for line in BEANS.split()[1:]])


def npz(**arrays):
    np.savez_compressed(file := io.BytesIO(), **arrays)
    return {"beans_npz": file.getvalue()}


def csv(old, new):
    assert old in BEANS
    return {"beans_csv": BEANS.replace(old, new)}


SAVED_OTHERWISE = {
    "mark and CRLF": {"beans_csv": BEANS.replace("\n", "\r\n").encode("utf-8-sig")},
    "UTF-16 and tabs": {"beans_csv": BEANS.replace(",", "\t").encode("utf-16")},
    "decimal commas": {"beans_csv": "sep=;\n" + BEANS.replace(",", ";").replace(".", ",")},
    "a title, and gaps": {"beans_csv": "Beans, 2026\n,,\n" + BEANS.replace("\n", ",,\n\n")},
    "thousands": csv(",7000,", ',"7,000",'),
    "spaces and capitals": csv("7039,long", " 7039 , Long "),
    "numbered classes": {
        "beans_csv": BEANS.replace("dwarf", "0.0").replace("long", "1"),
        "settings": SETTINGS + 'classes = ["dwarf", "long"]',
    },
    "NPZ": npz(X=X, kind=KINDS) | {"settings": FROM_NPZ},
}


@pytest.mark.parametrize("files", SAVED_OTHERWISE.values(), ids=SAVED_OTHERWISE)
def test_a_file_as_people_save_it_gives_the_same_rows(tmp_path, files):
    lab = lab_in(tmp_path / "labs", **files)
    assert (lab.data.rows.X, lab.data.rows.y) == (X.tolist(), [0] * 20 + [1] * 20)
    assert lab.lab.classes == ["dwarf", "long"]


def test_utf_8_is_never_taken_for_windows_1252(tmp_path):
    (file := tmp_path / "few.csv").write_text("a,b,kind\n0.5,7,x\n1,2,y€\n", "utf-8")
    assert read_csv(file, DataSettings(target="kind"), has_classes=True).classes == ["x", "y€"]


def test_text_keeps_its_accents_and_lines_and_a_gap_can_be_allowed(tmp_path):
    rows = "".join(f'"Café, n°{row}\r\n“good”",{row % 2}\r\n' for row in range(40))
    saved = f"remark,kind\r\n{rows}".encode("cp1252")
    lab = lab_in(tmp_path / "text", SETTINGS + 'text = "remark"', beans_csv=saved)
    assert lab.data.rows.X[3] == "Café, n°3\n“good”"
    lab = lab_in(tmp_path / "gap", SETTINGS + "missing = true", **csv("7001", "#N/A"))
    assert lab.data.rows.X[1] == [0.01, None]


FAULTS = {
    "beans.csv: Row 3: Its serial is 'x7'": csv("7001", "x7"),
    "beans.csv: Row 3: Its serial is missing": csv("7001", ""),
    "beans.csv: Row 3: Its kind is empty": csv("7001,dwarf", "7001,"),
    "beans.csv: Row 3: It has 4 cells": csv("0.01,", "0,01,"),
    "beans.csv: Row 3: It can't be read": csv("7001", '"7001'),
    "beans.csv: Row 1: The header has 2 columns named 'length'": csv("serial", "length"),
    "beans.csv: No header row names the column 'kind'": csv("kind", "sort"),
    "beans.csv: Row 2: 1,250 could have decimals": {"beans_csv": "a;kind\n1,250;long\n"},
    "beans.csv: Too few rows have the class 'tall'": csv("7001,dwarf", "7001,tall"),
    "beans.csv: It has 40 rows, but [rows] asks for 41": {"settings": SETTINGS.replace("20", "21")},
    "beans.npz: It holds Python objects": {"settings": FROM_NPZ} | npz(X=X, kind=KINDS.astype("O")),
    "beans.npz: It has no array kind, only: X, y": {"settings": FROM_NPZ} | npz(X=X, y=KINDS),
    "beans.npz: X[1, 1] is nan": {"settings": FROM_NPZ}
    | npz(X=np.where(X == 7001, np.nan, X), kind=KINDS),
    "beans.npz: This is not a whole NPZ file": {"settings": FROM_NPZ, "beans_npz": b"PK"},
    'lab.toml:5: For accuracy, "pass" must be higher': {"settings": SETTINGS.replace("0.9", "0.6")},
    "lab.toml:12: Put the file in this folder": {"settings": SETTINGS.replace("beans", "../beans")},
    "data.py:1: With this, the rows could differ": {
        "settings": GENERATED,
        "data_py": "import numpy",
    },
    "starter.py: There is no class Model": {"starter_py": ""},
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_names_its_file_its_row_and_its_cause(tmp_path, fault):
    with pytest.raises(BrokenProblem) as broken:
        lab_in(tmp_path / "labs", **FAULTS[fault])
    [found] = broken.value.faults
    assert found.startswith(f"labs/009-beans/{fault}")


def test_a_generator_gives_the_same_rows_in_any_child(sandbox, tmp_path):
    lab = lab_in(tmp_path / "labs", GENERATED, data_py=GENERATOR)
    rows = all_rows(sandbox, lab)
    # Python's own stream for the seed 0 begins 0.844, 0.758, 0.421.
    assert (len(rows.y), rows.X[0], rows.y[0]) == (40, [-1.47897], 0)


def test_a_starter_is_derived_for_the_other_library(tmp_path):
    assert lab_in(tmp_path).starters["torch"] == (
        "import torch\n\nclass Model:\n\n    def fit(self, X, y=None):\n        pass\n\n"
        "    def predict(self, X):\n        pass\n"
    )


def test_no_link_leads_to_the_data(tmp_path):
    description = "---\ntitle: Beans\nfunction: Model\n---\n[All](./beans.csv) [Key](key.csv)"
    lab = lab_in(tmp_path / "labs", description_md=description, key_csv="a,b")
    assert lab.files == ["key.csv"]
    [fault] = Catalog([str(tmp_path / "labs")]).faults()
    assert "would get the held-out rows" in fault.message


UNSOUND = {
    "": {},
    "the reference scores 0.875": {
        "solution_py": model("return (X[:, 0] > 5) * (X[:, 1] != 7030)")
    },
    "starter.py scores 1, which does not miss": {"starter_py": model()},
    "Set the baseline bar": {"settings": SETTINGS.replace("0.5", "0.6")},
    "it gets no score. ZeroDivisionError": {"solution_py": model(fit="1 / 0")},
    "Its label should be an int from 0 to 1": {
        "settings": GENERATED,
        "data_py": GENERATOR + " + 2",
    },
}


@pytest.mark.parametrize("finding", UNSOUND)
def test_verify_finds_a_bar_that_a_seed_could_decide(sandbox, tmp_path, monkeypatch, finding):
    monkeypatch.setattr(labs, "SEEDS", 8)
    folder = write_lab(tmp_path / "labs", **UNSOUND[finding])
    report = prove(sandbox, Catalog([str(folder.parent)]).packs["labs"], folder, Options())
    messages = " ".join(fault.message for fault in report.findings)
    assert finding in messages if finding else messages == ""
