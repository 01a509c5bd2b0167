"""Pictures of what a learner's code does."""

from judge.models import api
from judge.pictures.declaration import MAX_SEED
from judge.pictures.draw import Figure, draw, picture_of
from judge.source import check_source
from web.api.messages import Body, Json, Router
from web.site import CurrentVisitor

router = Router(prefix="/api/problems/{name}/picture")


class PictureRequest(Body):
    code: str
    seed: int | None = None
    values: dict[str, int | float | str] = {}


@router.get("")
def get_controls(visitor: CurrentVisitor, name: str) -> Json[api.PictureControls]:
    picture = picture_of(visitor.catalog.find(name))
    controls = [
        api.PictureControl.of(control, name=name, value=control.default)
        for name, control in picture.controls.items()
    ]
    seed = api.PictureSeed(value=picture.seed, max=MAX_SEED) if picture.is_seeded else None
    return Json(api.PictureControls(seed=seed, controls=controls))


@router.post("")
async def draw_picture(
    visitor: CurrentVisitor, name: str, body: PictureRequest
) -> Json[list[Figure]]:
    site = visitor.site
    check_source(body.code)

    def work() -> list[Figure]:
        problem = visitor.catalog.find(name)
        compare = site.references.are_shared(problem)
        return draw(site.sandbox, problem, body.code, body.seed, body.values, compare=compare)

    return Json(await visitor.run_unstored(work))
