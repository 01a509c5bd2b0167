"""The time and memory that right code takes on large inputs."""

from collections.abc import Callable

from anyio import to_thread

from judge.measure.measure import measure
from judge.models.measurement import Measurement
from judge.source import check_source
from web.api.messages import Body, Json, Router
from web.api.spare_time import in_spare_time
from web.site import CurrentVisitor

router = Router(prefix="/api/problems")


class MeasureRequest(Body):
    code: str


@router.post("/{name}/measure")
async def measure_code(
    visitor: CurrentVisitor, name: str, body: MeasureRequest
) -> Json[Measurement]:
    check_source(body.code)
    problem = await to_thread.run_sync(visitor.catalog.find, name)

    def work(is_wanted: Callable[[], bool]) -> Measurement:
        return measure(visitor.site.sandbox, problem, body.code, is_wanted=is_wanted)

    return Json(await in_spare_time(visitor, work))
