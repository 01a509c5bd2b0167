"""The files that a problem's Markdown links to."""

from fastapi import HTTPException
from fastapi.responses import FileResponse

from judge.formats.linked import is_image, media_type
from judge.markdown import file_links
from judge.models.problem import Problem
from web.api.messages import Router
from web.site import CurrentVisitor, Visitor

router = Router()

# Opened by itself, an SVG is a page. This gives it no script, and not the site's origin.
_POLICY = (
    "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; "
    "frame-ancestors 'none'"
)


@router.api_route("/problems/{name}/files/{file:path}", methods=["GET", "HEAD"])
def linked_file(visitor: CurrentVisitor, name: str, file: str) -> FileResponse:
    problem = visitor.catalog.find(name)
    path = visitor.catalog.linked_file(problem, file)
    if path is None or not _has_seen_link(visitor, problem, file):
        raise HTTPException(404, "This problem and your open hints link to no such file.")
    is_shown = is_image(file) or media_type(file) == "text/plain"
    return FileResponse(
        path,
        media_type=media_type(file),
        filename=path.name,
        content_disposition_type="inline" if is_shown else "attachment",
        headers={"content-security-policy": _POLICY},
    )


def _has_seen_link(visitor: Visitor, problem: Problem, file: str) -> bool:
    opened = visitor.store.help.get(visitor.owner, problem.key).hints
    helping = [] if visitor.interview else [problem.lesson or "", *problem.hints[:opened]]
    texts = (problem.statement, *helping)
    return any(link.name == file for text in texts for link in file_links(text))
