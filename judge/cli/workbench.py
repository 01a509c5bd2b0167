"""Judges a file and prints the outcome."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from judge.catalog.catalog import BrokenProblem, UnknownProblem
from judge.cli.solution_file import default_path, identify, names_a_file
from judge.client.base import Client, Judged
from judge.errors import UserError
from judge.models.problem import Problem
from judge.models.result import Result, Verdict
from judge.source import read_source
from judge.store.submissions import SubmissionKind, result_json


class Target(NamedTuple):
    path: Path
    problem_name: str | None
    """None where the file is to tell."""


class Workbench:
    """Its judging methods return the command's exit status."""

    def __init__(self, client: Client, *, as_json: bool) -> None:
        self.as_json = as_json
        self._client = client
        self._catalog = client.catalog
        if unconfined := client.warm_up():
            from judge.terminal.console import plain, say

            say(plain("Not sandboxed: ", "yellow"), unconfined, stderr=True)

    def locate(self, first: str, file: str | None) -> Target:
        """Makes sense of PROBLEM FILE, of FILE, and of PROBLEM with the file that `start` wrote."""
        if file is not None:
            if first.endswith(".py"):
                raise UserError("Give one file, with the problem in front of it if need be.")
            return Target(Path(file), first)
        if names_a_file(first):
            return Target(Path(first), None)
        try:
            problem = self._catalog.find(first)
        except UnknownProblem as error:
            raise UserError(f"There is no file {first[:80]}. {error}") from None
        except BrokenProblem as broken:
            return Target(default_path(broken.key.rpartition(":")[2]), first)
        if not (path := default_path(problem.slug)).exists():
            raise UserError(f"Name your file after {first}, or write {path} with `mljudge start`.")
        return Target(path, first)

    def judge(self, target: Target, *kinds: SubmissionKind) -> int:
        """Judge the file in each of these ways in turn, until one is not accepted."""
        try:
            problem, code = self._load(target)
        except BrokenProblem as broken:
            if kinds[0] == "submit" and target.path.exists():
                code = read_source(target.path)
                return self._broken(self._client.submit_to_broken(broken.key, code))
            return self._broken(Judged.judge_error(str(broken)))
        if self._client.caps_attempts(problem):
            kinds = kinds[:1]  # A counted attempt is spent only when it is asked for.
        for kind in kinds:
            result = self._client.judge(problem, code, kind)
            if result.verdict is not Verdict.ACCEPTED:
                break
        if self.as_json:
            return _print_json(result)

        from judge.cli.outcome import print_next_step, print_result

        print_result(result, problem)
        # The verdict stands, even if a site goes away before it has named the next problem.
        with suppress(UserError):
            print_next_step(result, problem, kind, target.path, self._client)
        return _exit_status(result)

    def try_input(self, target: Target, words: list[str]) -> int:
        from judge.cli.outcome import print_own_input
        from judge.grading.custom import check_takes_input

        try:
            problem, code = self._load(target)
        except BrokenProblem as broken:
            return self._broken(Judged.judge_error(str(broken)))
        check_takes_input(problem)
        result = self._client.try_input(problem, code, _by_name(problem, words))
        if self.as_json:
            return _print_json(result)
        print_own_input(result, problem)
        return _exit_status(result)

    def _load(self, target: Target) -> tuple[Problem, str]:
        if target.problem_name is not None:
            return self._catalog.find(target.problem_name), read_source(target.path)
        code = read_source(target.path)
        return identify(self._catalog, code, target.path), code

    def _broken(self, result: Judged) -> int:
        from judge.cli.outcome import print_result

        if self.as_json:
            return _print_json(result)
        print_result(result, None)
        return _exit_status(result)


def _print_json(result: Result) -> int:
    print(result_json(result), flush=True)
    return _exit_status(result)


def _exit_status(result: Result) -> int:
    return {Verdict.ACCEPTED: 0, Verdict.JUDGE_ERROR: 2}.get(result.verdict, 1)


def _by_name(problem: Problem, words: list[str]) -> dict[str, str]:
    """Values in order or as name=value, as in a Python call."""
    example = dict(zip(problem.parameters, problem.examples[0].args, strict=False))
    given: dict[str, str] = {}
    for word in words:
        if word.startswith("--"):
            raise UserError(f"No such option: {word}")
        unnamed = (name for name in problem.parameters if name not in given)
        named = re.fullmatch(r"(\w+)=(.*)", word, re.DOTALL)
        name, text = named.groups() if named else (next(unnamed, None), word)
        if name is None:
            raise UserError(
                f"That is too many values for {problem.signature}. Put each in quotes, as '[1, 2]'."
            )
        if name in given:
            raise UserError(f"{name} is given twice.")
        # The shell has taken the quotes off a string such as "relu".
        is_bare_word = isinstance(example.get(name), str) and text.isidentifier()
        given[name] = repr(text) if is_bare_word else text
    return given
