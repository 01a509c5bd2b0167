"""One of Deep-ML's folders in; a `Problem` and every fault out."""

import math
import re
from decimal import Decimal
from functools import partial
from pathlib import Path
from textwrap import dedent
from typing import Any, get_args

from judge.formats.deepml import DeepML, code, prose
from judge.formats.deepml.files import ExampleFile, Meta, Test, Tests, read_json
from judge.formats.fault import Fault, Faulty
from judge.formats.files import line_of, read_text
from judge.formats.format import Compiled, split_folder_name
from judge.grading.graders.printed import numerals_in, read_printed
from judge.model import digest
from judge.models.library import LIBRARIES
from judge.models.problem import Case, Contributor, Difficulty, Problem, Tolerance
from judge.sandbox.inside.wire import encode
from judge.sandbox.runtimes import may_import

_CODE_FILES = ("starter_code.py", "solution.py")
_TORCH = "pytorch/"
_FLOAT32_ERROR = 1e-6
_NUMPY_DECIMALS = 8
_FEWEST_ROUNDED_DIGITS = 4
_ROUNDING = re.compile(r"round\(|\.\d+f\b")
_SMALL_WORDS = ("and", "for", "in", "of")


def compile_question(out: Compiled) -> None:
    """A reference that doesn't parse spares the problem, since its tests hold the answers."""
    folder = out.folder
    if not (identity := split_folder_name(folder.name)):
        out.faults.append(Fault.at(folder, "Name the folder NUMBER_SLUG, such as 23_softmax."))
    meta = out.read("meta.json", partial(read_json, Meta))
    description = out.read("description.md", read_text) or ""
    judged = _read_judged(out, "")
    if out.faults or not (identity and meta and judged):
        return
    out.function = judged["function"]
    if not out.function:
        message = "No test uses a function or class of the starter or of the solution."
        out.faults.append(Fault.at(folder / "tests.json", message))
        return

    statement = prose.markdown(description)
    if example := out.read("example.json", partial(read_json, ExampleFile), optional=True):
        statement += "\n\n" + prose.example_section(
            example.input, example.output, example.reasoning
        )
    difficulty = (meta.difficulty or "").strip().lower()
    problem = Problem(
        **judged,
        pack=out.pack,
        format=DeepML.name,
        number=identity[0],
        slug=identity[1],
        title=meta.title,
        track="Deep-ML",
        category=_in_title_case(meta.category or "") or "General",
        difficulty=next((d for d in get_args(Difficulty) if d == difficulty), "medium"),
        video=_link(meta.video),
        contributors=[
            Contributor(name=person.name, link=_link(person.profile_link))
            for person in meta.contributor or []
            if person.name and person.name.strip()
        ],
        statement=statement,
        lesson=prose.markdown(out.read("learn.md", read_text, optional=True) or "") or None,
        libraries=["numpy"],
        parameters=[],
        grader="snippets",
        hidden=[],
    )
    out.problem = _with_torch_variant(out, problem)


def _read_judged(out: Compiled, subfolder: str) -> dict[str, Any] | None:
    """The fields of a `Problem` that a variant has its own of."""
    tests = out.read(f"{subfolder}tests.json", _read_tests)
    starter, reference = (out.read(subfolder + name, read_text) for name in _CODE_FILES)
    if tests is None or starter is None or reference is None:
        return None
    snippets = [test.test for test in tests]
    starter = code.with_spaces(starter)
    function = code.main_name(starter, reference, snippets) or ""
    setup = code.setup_of(starter, reference, snippets)
    tolerance = _tolerance(reference, tests)
    return {
        "function": function,
        "entry_points": [function],
        "starter": starter,
        "reference": reference,
        "setup": setup,
        "tolerance": tolerance,
        "examples": [_case(number, test) for number, test in enumerate(tests, 1)],
        "content_hash": digest(function, setup, repr(tolerance), Tests(tests).model_dump_json()),
    }


def _with_torch_variant(out: Compiled, problem: Problem) -> Problem:
    """Some folders hold only the template's placeholders."""
    out.linked += [_TORCH + name for name in (*_CODE_FILES, "tests.json")]
    judged = _read_judged(out, _TORCH) if (out.folder / _TORCH).is_dir() else None
    if not judged or judged["function"] in ("", "your_function"):
        return problem
    if not may_import(judged["starter"], "torch"):  # That is what chooses these tests.
        judged["starter"] = f"import torch\n\n{judged['starter']}"
    shared = {
        "libraries": list(LIBRARIES),
        "starters": {"torch": judged["starter"]},
        "content_hash": digest(problem.content_hash, judged["content_hash"]),
    }
    absolute = max(judged["tolerance"].absolute, _FLOAT32_ERROR)
    single = {
        "precision": "float32",
        "tolerance": Tolerance(relative=10 * _FLOAT32_ERROR, absolute=absolute),
    }
    variant = problem.model_copy(update=judged | shared | single)
    return problem.model_copy(update=shared | {"variants": {"torch": variant}})


def _read_tests(path: Path) -> list[Test]:
    tests = read_json(Tests, path).root
    for index, test in enumerate(tests):
        test.test = dedent(test.test).strip()
        try:
            code.parse(test.test)
        except SyntaxError as error:
            message = f"Test {index + 1} is not Python: {error.msg}."
            raise Faulty(Fault.at(path, message, line_of(read_text(path), [index]))) from None
    return tests


def _case(number: int, test: Test) -> Case:
    expected = encode(read_printed(test.expected_output))
    return Case(name=f"Test {number}", args=[test.test], expected=expected)


def _tolerance(reference: str, tests: list[Test]) -> Tolerance:
    """Ours, with room for half of the last decimal that the expected outputs could show.

    That is NumPy's eighth, unless the author shortened numbers that no code rounds.
    """
    numerals = [numeral for test in tests for numeral in numerals_in(test.expected_output)]
    written = [Decimal(n).as_tuple() for n in numerals if 0 < abs(float(n)) < math.inf]
    decimals = max((-int(number.exponent) for number in written), default=0)
    looks_shortened = _FEWEST_ROUNDED_DIGITS <= decimals < _NUMPY_DECIMALS and any(
        -int(number.exponent) == decimals and len(number.digits) >= _FEWEST_ROUNDED_DIGITS
        for number in written
    )
    if not looks_shortened or any(map(_ROUNDING.search, [reference, *(t.test for t in tests)])):
        decimals = _NUMPY_DECIMALS
    return Tolerance(absolute=float(f"5e-{decimals + 1}"))


def _in_title_case(category: str) -> str:
    return " ".join(
        word.lower() if word.lower() in _SMALL_WORDS else word[0].upper() + word[1:]
        for word in category.split()
    )


def _link(address: str | None) -> str | None:
    found = re.fullmatch(r"\s*(https://\S+)\s*", address or "")
    return found[1] if found else None
