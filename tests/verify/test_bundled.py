"""Every bundled problem passes all the checks but the mutants, which `make verify` adds."""

import pytest

from judge.catalog.pack import BUILTIN, open_packs
from judge.verify.answers import MIN_GENERATED
from judge.verify.prove import Options, prove

PACK = open_packs([])[BUILTIN]


@pytest.mark.parametrize("name", PACK.folder_names())
def test_a_bundled_problem_is_proven(sandbox, catalog, name):
    report = prove(sandbox, PACK, PACK.path / name, Options(mutants=False))
    assert [str(fault) for fault in (*report.findings, *catalog.clashes(PACK, name))] == []
    assert report.generated >= MIN_GENERATED
