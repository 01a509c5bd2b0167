"""The functions of `mljudge`. Each is a method of one `Judge`, which the magics use too."""

import atexit
import os
from collections.abc import Callable
from functools import cache, wraps
from inspect import signature
from typing import Concatenate, ParamSpec, TypeVar

from judge.client.choose import chosen_server
from judge.errors import UserError
from judge.notebook.api import Judge

P = ParamSpec("P")
T = TypeVar("T")


def shared_judge(*packs: str, server: str | None = None, token: str | None = None) -> Judge:
    """Started at its first use, and kept warm until Python exits."""
    # The environment is read at each call, since a notebook sets it as it goes.
    if (server := chosen_server(packs, server)) is not None:
        token = token or os.environ.get("MLJUDGE_TOKEN")
    return _kept_judge(packs, server, token)


@cache
def _kept_judge(packs: tuple[str, ...], server: str | None, token: str | None) -> Judge:
    judge = Judge(packs, server=server, token=token)
    atexit.register(judge.close)
    return judge


def _as_function(method: Callable[Concatenate[Judge, P], T]) -> Callable[P, T]:
    @wraps(method)
    def function(*args: P.args, **named: P.kwargs) -> T:
        try:
            return method(shared_judge(), *args, **named)
        except UserError as error:
            # A notebook would show a screen of our frames above the message.
            raise error.with_traceback(None) from None

    # So that help() and pickle take it for a function of this module, with no `self`.
    function.__module__, function.__qualname__ = __name__, method.__name__
    whole = signature(method)
    vars(function)["__signature__"] = whole.replace(parameters=[*whole.parameters.values()][1:])
    return function


problems = _as_function(Judge.problems)
show = _as_function(Judge.show)
hunt = _as_function(Judge.hunt)
run = _as_function(Judge.run)
submit = _as_function(Judge.submit)
try_input = _as_function(Judge.try_input)
explain = _as_function(Judge.explain)
measure = _as_function(Judge.measure)
data = _as_function(Judge.data)
hint = _as_function(Judge.hint)
lesson = _as_function(Judge.lesson)
progress = _as_function(Judge.progress)
today = _as_function(Judge.today)
plans = _as_function(Judge.plans)
plan = _as_function(Judge.plan)
follow_plan = _as_function(Judge.follow_plan)
leave_plan = _as_function(Judge.leave_plan)
practice = _as_function(Judge.practice)
dismiss_practice = _as_function(Judge.dismiss_practice)
start_interview = _as_function(Judge.start_interview)
interview = _as_function(Judge.interview)
end_interview = _as_function(Judge.end_interview)
