"""Pictures of what a learner's code does."""

from typing import Annotated

from judge.models import api
from judge.pictures.declaration import MAX_SEED
from judge.pictures.draw import Figure, draw, picture_of
from judge.source import check_source
from web.api.messages import Body, Json, Router, json_body
from web.site import Visit

router = Router(prefix="/api/problems/{name}/picture")


class PictureRequest(Body):
    code: str
    seed: int | None = None
    values: dict[str, int | float | str] = {}


@router.get("")
def get_controls(visit: Visit, name: str) -> Json[api.PictureControls]:
    picture = picture_of(visit.site.catalog.find(name))
    controls = [
        api.PictureControl.of(control, name=name, value=control.default)
        for name, control in picture.controls.items()
    ]
    seed = api.PictureSeed(value=picture.seed, max=MAX_SEED) if picture.is_seeded else None
    return Json(api.PictureControls(seed=seed, controls=controls))


@router.post("")
async def draw_picture(
    visit: Visit, name: str, body: Annotated[PictureRequest, json_body(PictureRequest)]
) -> Json[list[Figure]]:
    site = visit.site
    check_source(body.code)

    def work() -> list[Figure]:
        problem = site.catalog.find(name)
        compare = site.references.are_shared(problem)
        return draw(site.sandbox, problem, body.code, body.seed, body.values, compare=compare)

    return Json(await visit.experiment(work))
