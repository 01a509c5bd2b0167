"""Finds the file that a command is to judge, and which problem it solves."""

import ast
import os
import re
import warnings
from pathlib import Path
from typing import NamedTuple

from judge.catalog.catalog import AmbiguousProblem, BrokenProblem, UnknownProblem
from judge.catalog.pack import BUILTIN
from judge.cli.new_file import default_path
from judge.client.base import Client
from judge.client.solution import SUFFIXES, Solution, is_notebook, read_outline, read_solution
from judge.errors import UserError
from judge.models.hunt import origin_of
from judge.models.problem import Summary
from judge.models.public import InInterview, PublicProblem
from judge.source import read_source

# Not pack:slug, since Python would take "ml-coding:softmax" for a coding line.
HEADER = re.compile(r"^# ?mljudge: *([\w.-]+)(?: \(pack (.+)\))?[ \t]*$\n?", re.MULTILINE)
_MOST_NAMES = 100


class SolutionFile(NamedTuple):
    path: Path
    problem_name: str | None
    """None where the file is to tell."""

    def load(self, client: Client) -> tuple[PublicProblem, Solution]:
        try:
            problem = self._problem(client)
            hunt = _hunt_in_notebook(self.path, problem)
        except InInterview as closed:
            # The problem is closed, but a cell may name the interview's round of it.
            found = [each for each in client.catalog.summaries() if each.key == closed.key]
            if not (hunt := _hunt_in_notebook(self.path, found[0]) if found else None):
                raise
        if hunt:
            problem = client.find(hunt)
        return problem, read_solution(self.path, problem)

    def _problem(self, client: Client) -> PublicProblem:
        if self.problem_name is None:
            return identify(client, read_outline(self.path), self.path)
        return self._hunt_in(client, self.problem_name) or client.find(self.problem_name)

    def _hunt_in(self, client: Client, name: str) -> PublicProblem | None:
        """A hunt's or a round's file stays its own, even with its problem named in front of it."""
        is_readable = self.path.is_file() and not is_notebook(self.path)
        for slug, pack in HEADER.findall(read_source(self.path) if is_readable else "")[:1]:
            origin = origin_of(slug)
            if origin != slug and _key_of(client, name).endswith(f":{origin}"):
                return _find_by_header(client, slug, pack, self.path)
        return None


def locate(client: Client, first: str, file: str | None) -> SolutionFile:
    """Makes sense of PROBLEM FILE, of FILE, and of PROBLEM with the file that `start` wrote."""
    if file is not None:
        if first.endswith(SUFFIXES):
            raise UserError("Give one file, with the problem in front of it if need be.")
        return SolutionFile(Path(file), first)
    if names_a_file(first):
        return SolutionFile(Path(first), None)
    try:
        problem = client.find(first)
    except UnknownProblem as error:
        raise UserError(f"There is no file {first[:80]}. {error}") from None
    except BrokenProblem as broken:
        return SolutionFile(default_path(broken.key.rpartition(":")[2]), first)
    if not (path := default_path(problem.slug)).exists():
        raise UserError(f"Name your file after {first}, or write {path} with `mljudge start`.")
    return SolutionFile(path, first)


def names_a_file(word: str) -> bool:
    # Unlike Path.is_file, this is simply False for a word too long to be a name.
    return word.endswith(SUFFIXES) or os.path.isfile(word)  # noqa: PTH113


def identify(client: Client, code: str, path: Path) -> PublicProblem:
    """By the header, or else by the one problem function that no other one calls."""
    headers = set(HEADER.findall(code))
    # There are several where an earlier solution was pasted in whole.
    if len(headers) == 1:
        slug, pack = headers.pop()
        return _find_by_header(client, slug, pack, path)

    uses = _names_used(code)
    problems = [
        (problem.function, client.catalog.address(problem))
        for problem in client.catalog.summaries()
        if problem.function in uses
    ]
    # A broken problem has no summary. It may be the file's own, or only that of a helper.
    if client.catalog.faults():
        for name in [name for name in uses if name not in dict(problems)][:_MOST_NAMES]:
            try:
                client.find(name)
            except BrokenProblem as broken:
                problems.append((name, broken.key))
            except (UnknownProblem, AmbiguousProblem, InInterview):
                continue
    helpers = {name for function, _ in problems for name in _reached_from(function, uses)}
    outermost = [address for function, address in problems if function not in helpers]
    if len(outermost) == 1:
        return client.find(outermost[0])
    names = ", ".join(outermost or [address for _, address in problems])
    cause = f"could solve any of {names}" if problems else "defines no problem's function"
    raise UserError(f"{path} {cause}. Name the problem in front of the file.")


def _hunt_in_notebook(path: Path, problem: Summary) -> str | None:
    """The hunt or round that `%%mljudge` names above the function's last definition."""
    if not is_notebook(path):
        return None
    from judge.ipynb.cells import read_cells  # noqa: PLC0415 (start-up)

    defines = re.compile(rf"^(?:def|class) {problem.function}\b", re.MULTILINE)
    cells = [text for text in read_cells(path).values() if defines.search(text)]
    magic = re.match(r"\s*# %%mljudge +(\S+)", cells[-1]) if cells else None
    origin = origin_of(name := magic[1] if magic else "")
    is_own = origin != name and origin in (problem.slug, problem.key)
    return problem.key + name.removeprefix(origin) if is_own else None


def _key_of(client: Client, name: str) -> str:
    try:
        return client.find(name).key
    except BrokenProblem as broken:
        return broken.key
    except InInterview as closed:
        return closed.key or name


def _find_by_header(client: Client, slug: str, pack: str, path: Path) -> PublicProblem:
    if pack and pack not in client.catalog.packs:
        raise UserError(
            f"{path} solves a problem of the pack {pack}. "
            "Give its folder with --pack, or the site that has it with --server."
        )
    pack = pack or (BUILTIN if BUILTIN in client.catalog.packs else "")
    try:
        return client.find(f"{pack}:{slug}" if pack and len(client.catalog.packs) > 1 else slug)
    except UnknownProblem as error:
        raise UserError(f"The header of {path} is wrong. {error}") from None


def _names_used(code: str) -> dict[str, set[str]]:
    """For each name defined at the top level, the outside names that its definition reads."""
    try:
        with warnings.catch_warnings(action="ignore"):
            statements = ast.parse(code).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        # The sandbox will say what is wrong, if only we can tell which problem this is.
        return {name: set() for name in re.findall(r"^def +(\w+)", code, re.MULTILINE)}
    uses = {}
    for statement in statements:
        nodes = list(ast.walk(statement))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        local = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        local |= {node.arg for node in nodes if isinstance(node, ast.arg)}
        match statement:
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Assign([ast.Name(name)]):
                uses[name] = {name.id for name in names} - local
    return uses


def _reached_from(start: str, uses: dict[str, set[str]]) -> set[str]:
    reached, waiting = {start}, [start]
    while waiting:
        new = uses.get(waiting.pop(), set()) - reached
        reached |= new
        waiting += new
    return reached - {start}
