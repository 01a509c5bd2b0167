"""A lab's training rows."""

from collections.abc import Callable
from typing import TypeVar
from urllib.parse import quote

from anyio import to_thread
from fastapi import HTTPException, Response

from judge.client.training_file import training_csv
from judge.grading.grade import judge_failed
from judge.grading.labs.data import training_data
from judge.models.lab import TrainingData
from judge.sandbox.base import SandboxError
from web.api.messages import Json, Router
from web.site import CurrentVisitor, Visitor

T = TypeVar("T")

router = Router(prefix="/api/problems")


@router.get("/{name}/data")
async def get_training_data(visitor: CurrentVisitor, name: str) -> Json[TrainingData]:
    return await _reply(visitor, name, lambda data, _: Json(data))


@router.get(
    "/{name}/data.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}}
)
async def get_training_csv(visitor: CurrentVisitor, name: str) -> Response:
    def as_file(data: TrainingData, slug: str) -> Response:
        save_as = {"content-disposition": f'attachment; filename="{quote(slug)}.csv"'}
        return Response(training_csv(data), headers=save_as, media_type="text/csv")

    return await _reply(visitor, name, as_file)


async def _reply(visitor: Visitor, name: str, write: Callable[[TrainingData, str], T]) -> T:
    """As a long job, since loading the rows can take seconds the first time."""
    problem = await to_thread.run_sync(visitor.catalog.find, name)
    await visitor.request.body()  # Or its end would pass for the visitor leaving.

    def work() -> T:
        return write(training_data(visitor.site.sandbox, problem), problem.slug)

    try:
        return await visitor.run_unstored(work, "long")
    except SandboxError as error:
        raise HTTPException(503, judge_failed(str(error)).message) from None
