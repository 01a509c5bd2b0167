"""Where a problem's page is, and where a task leads."""

from urllib.parse import quote

from judge.models.hunt import is_hunt_name
from judge.models.study import StudyTask


def page_url(address: str) -> str:
    return f"/problems/{quote(address, safe=':')}"


def task_url(task: StudyTask) -> str:
    if not task.problem:
        return "/interviews"
    is_yet_to_draw = task.kind == "hunt" and not is_hunt_name(task.problem)
    return page_url(task.problem) + "#hunts" * is_yet_to_draw
