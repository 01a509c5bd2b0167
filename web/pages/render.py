"""Templates into pages."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape
from starlette.requests import Request
from starlette.responses import HTMLResponse

from judge.models.hunt import origin_of
from judge.models.study import clock_text, day_text
from judge.plural import counted
from judge.store.credentials import SESSION_LASTS
from judge.store.passwords import MAX_LENGTH, MIN_LENGTH
from web.api.messages import to_json
from web.assets import asset_urls
from web.auth.identity import identity_of, login_of
from web.links import task_url
from web.site import Site


def _number(value: float) -> str:
    """1e-06 as people write it: 1e-6. The usual six digits would round a course's total."""
    return f"{value:.12g}".replace("e-0", "e-")


_templates = Environment(
    loader=PackageLoader("web"),
    autoescape=select_autoescape(),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(password_length=(MIN_LENGTH, MAX_LENGTH), session_days=SESSION_LASTS.days)
_templates.globals["counted"] = counted
_templates.filters |= {"number": _number, "origin": origin_of}
_templates.filters |= {"url": task_url, "day": day_text, "clock": clock_text}
_templates.policies["json.dumps_function"] = lambda value, **_: to_json(value).decode()
# Every template has the shared macros: `icon(...)`, `course.score(...)`, `forms.field(...)`.
_macros = _templates.get_template("parts/macros.html").module
_templates.globals |= {name: each for name, each in vars(_macros).items() if callable(each)}
for _part in ("course", "forms", "study"):
    _templates.globals[_part] = _templates.get_template(f"parts/{_part}.html").module


def page(request: Request, template: str, **context: Any) -> HTMLResponse:
    site: Site = request.app.state.site
    theme = request.cookies.get("mljudge_theme")
    identity, login = identity_of(request), login_of(request)
    html = _templates.get_template(template).render(
        context,
        assets=asset_urls(),
        path=request.scope["path"],
        theme=theme if theme in ("light", "dark") else None,
        hosted=site.settings.hosted,
        settings=site.settings,
        viewer=identity and (identity.owner or "nobody"),
        login=login,
        account=login and login.account,
        confined=site.sandbox.confined,
        repository=site.settings.repository_url,
    )
    # A stored Result can hold half of a character.
    return HTMLResponse(html.encode(errors="replace"))
