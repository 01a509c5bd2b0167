"""Which routes a site has."""

from functools import cache

from fastapi import APIRouter, Depends, Request

from judge.models.api import BrokenProblemError, Error, InInterviewError
from web.api import (
    accounts,
    explaining,
    hunts,
    judging,
    labs,
    measuring,
    pictures,
    problems,
    status,
    study,
    withholding,
    work,
)
from web.auth import guest_work
from web.courses import routes as courses
from web.pages import accounts as account_pages
from web.pages import files
from web.pages import hunts as hunt_pages
from web.pages import problems as problem_pages
from web.pages import study as study_pages

_ALWAYS = (
    judging,
    explaining,
    hunts,
    labs,
    measuring,
    pictures,
    problems,
    status,
    study,
    work,
    problem_pages,
    study_pages,
    hunt_pages,
    files,
)
_IF_HOSTED = (accounts, account_pages, courses, guest_work)


async def _guard(request: Request) -> None:
    await withholding.guard_rounds(request)
    await hunts.guard_hunts(request)


@cache
def all_routes(*, hosted: bool) -> APIRouter:
    errors = Error | BrokenProblemError | InInterviewError
    refusal = {"model": errors, "description": "Why it was refused"}
    router = APIRouter(responses={"default": refusal}, dependencies=[Depends(_guard)])
    for module in _ALWAYS + _IF_HOSTED if hosted else _ALWAYS:
        router.include_router(module.router)
    return router
