"""The host's side of making and checking inputs."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from judge.model import digest
from judge.models.domain import Domain
from judge.models.problem import Problem
from judge.sandbox.base import Sandbox, SandboxError
from judge.sandbox.inside.wire import encode
from judge.sandbox.job import Failure, Plan, Program
from judge.sandbox.session import Session

Seed = tuple[str, int]
PinnedSeed = tuple[str, int, dict[str, Any]]
"""With the sizes and inputs that are not left to chance."""

PATIENT_SECONDS = 30
"""For one call of a problem's own code, which a slow machine must not fail."""

_IMPORT_OF_OWN_CODE = "from judge.grading.domain.own_code import evaluate, names_defined_by"


class DomainError(SandboxError):
    """The problem's domain failed. Only its author may see `failure`."""

    def __init__(self, failure: Failure, given: object) -> None:
        super().__init__("The problem's domain failed.")
        self.failure = failure
        self.given = given


class Checked(NamedTuple):
    objection: str | None
    reached: list[str]


def make_inputs(
    sandbox: Sandbox, problem: Problem, seeds: Sequence[Seed | PinnedSeed]
) -> list[list[Any]]:
    made = _call(sandbox, problem, "sampling.py", "make_input", [list(seed) for seed in seeds])
    return [encode(args) for args in made]


def check_inputs(sandbox: Sandbox, problem: Problem, inputs: Sequence[list[Any]]) -> list[Checked]:
    answers = _call(sandbox, problem, "checking.py", "check_input", [[args] for args in inputs])
    return [Checked(*answer) for answer in answers]


def digest_of(inputs: Sequence[list[Any]]) -> str:
    return digest(json.dumps(inputs))


def source_of(file: str) -> str:
    return _text_of(file).replace(_IMPORT_OF_OWN_CODE, _text_of("own_code.py"))


def domain_as_data(problem: Problem, domain: Domain) -> dict[str, Any]:
    arrays = [name for name, dtype in problem.dtypes.items() if isinstance(dtype, str)]
    return domain.model_dump(mode="json") | {"arrays": arrays}


def _call(
    sandbox: Sandbox, problem: Problem, file: str, function: str, cases: list[list[Any]]
) -> list[Any]:
    assert problem.domain
    given = [domain_as_data(problem, problem.domain), problem.domain_code, problem.parameters]
    call = f"def call(*args): return {function}(*{given!r}, *args)"
    program = Program(f"{source_of(file)}\n{call}", Plan.of_function("call"))
    values = []
    with Session(sandbox, program, case_seconds=PATIENT_SECONDS) as session:
        for case, attempt in zip(cases, session.run(cases, shown=False), strict=False):
            if attempt.failure:
                raise DomainError(attempt.failure, case)
            values.append(attempt.value)
    return values


def _text_of(file: str) -> str:
    return Path(__file__).with_name(file).read_text(encoding="utf-8")
