"""One learner's view of the problems, for both the routes and the pages."""

from urllib.parse import quote

from judge.catalog.catalog import Catalog
from judge.catalog.caution import with_caution
from judge.client.public import public_problem
from judge.formats.linked import is_image
from judge.grading.library import library_of
from judge.markdown import render
from judge.models.api import Draft, Hints, Link, ListedProblem
from judge.models.library import Library
from judge.models.marks import Mark
from judge.models.problem import Problem, Summary
from judge.models.public import PublicProblem
from judge.progress.overview import ProgressByProblem, is_loop_free, status_of
from judge.progress.rejudged import rejudged_note
from judge.store.drafts import draft_key
from judge.store.place_rows import Place
from web.links import page_url
from web.site import Visitor


def listed(catalog: Catalog, summary: Summary, standings: ProgressByProblem) -> ListedProblem:
    address, status = catalog.address(summary), status_of(summary, standings)
    url, loop_free = page_url(address), is_loop_free(summary, standings)
    return ListedProblem.of(summary, address=address, url=url, status=status, loop_free=loop_free)


def problem_links(catalog: Catalog) -> dict[str, Link]:
    return {p.key: Link.of(p, url=page_url(catalog.address(p))) for p in catalog.summaries()}


def public(visitor: Visitor, problem: Problem) -> PublicProblem:
    site = visitor.site
    shown = public_problem(
        with_caution(site.sandbox, problem),
        shares_reference=site.references.are_shared(problem),
        offers_explain=site.references.may_explain(problem),
        hint_count=len(site.references.hints_of(problem)),
        caps_attempts=any(
            mark.terms.max_attempts for _, mark in open_assignments(visitor, problem)
        ),
        best_score=site.store.history.best_score(visitor.owner, problem),
        rejudged_note=rejudged_note(site.store, visitor.owner, problem.key),
    )
    return shown.without_help() if visitor.interview else shown


def open_assignments(visitor: Visitor, problem: Summary) -> list[tuple[Place, Mark]]:
    """The visitor's own that have the problem, or have set a hunt in it."""
    if not visitor.site.settings.hosted:
        return []
    return [
        (place, mark)
        for place, mark in visitor.store.gradebook.on_problem(visitor.owner, problem.key)
        if mark.terms.state == "open" and problem.key in (mark.problem, *mark.submitted_to)
    ]


def prose(problem: Problem, text: str) -> str:
    files = {name: f"{page_url(problem.key)}/files/{quote(name)}" for name in problem.files}
    return render(text, files, {name: url for name, url in files.items() if is_image(name)})


def open_hints(visitor: Visitor, problem: Problem) -> Hints:
    hints = [] if visitor.interview else visitor.site.references.hints_of(problem)
    opened = hints[: visitor.store.help.get(visitor.owner, problem.key).hints]
    return Hints(hints=[prose(problem, hint) for hint in opened], markdown=opened)


def draft(visitor: Visitor, problem: Problem, library: Library) -> Draft:
    """With no draft, the editor starts from the last Submit, which may be the terminal's."""
    store, key = visitor.store, draft_key(problem.key, library)
    set_aside = store.drafts.set_aside(visitor.owner, key)
    if saved := store.drafts.get(visitor.owner, key):
        return Draft.of(saved, set_aside=set_aside)
    latest = store.history.latest(visitor.owner, problem.key)
    if latest and offered(problem, library_of(latest.code, problem)) == library:
        return Draft(code=latest.code, revision=0, set_aside=set_aside)
    starter = problem.starters.get(library, problem.starter)
    return Draft(code=starter, revision=0, set_aside=set_aside)


def offered(problem: Summary, *wanted: str | None) -> Library:
    """The first of these libraries that the problem takes, or else its own first."""
    taken = (each for name in wanted for each in problem.libraries if each == name)
    return next(taken, problem.libraries[0])


def usual_library(visitor: Visitor, problem: Problem, preferred: str | None) -> Library:
    """The preferred one, unless all the learner's work on this problem is in another."""
    store, owner = visitor.store, visitor.owner
    begun = [
        library
        for library in problem.libraries
        if store.drafts.get(owner, draft_key(problem.key, library))
    ]
    if not begun and (latest := store.history.latest(owner, problem.key)):
        begun = [library_of(latest.code, problem)]
    return offered(problem, *([] if preferred in begun else begun), preferred)
