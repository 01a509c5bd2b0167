"""Results and statements as self-contained HTML, in which all text is escaped."""

import re
import shlex
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from judge.formats.linked import is_image, media_type
from judge.markdown import Files, render
from judge.models.measurement import Measurement
from judge.models.public import PublicProblem
from judge.models.result import Result
from judge.terminal import scorecard
from judge.terminal.explained import Explained
from judge.terminal.measurement import table_of
from judge.terminal.report import (
    counterexample_heading,
    failures,
    has_run,
    own_input_heading,
    score_text,
    verdict_heading,
)
from judge.terminal.statement import scratch_rule
from judge.terminal.values import lay_out

_MATHS = re.compile(r'<(span|div) class="math (inline|block)">(.*?)</\1>', re.DOTALL)
_MOST_IMAGE_BYTES = 2 * 2**20
_templates = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(
    lay_out=lay_out,
    counterexample_heading=counterexample_heading,
    bars_and_score=scorecard.bars_and_score,
    other_scores=scorecard.other_scores,
    luck_note=scorecard.luck_note,
    extent=scorecard.extent,
    unit_points=scorecard.unit_points,
)


def result_html(
    result: Result,
    notes: Sequence[str] = (),
    *,
    own_input: bool = False,
    returns_tuple: bool = False,
) -> str:
    heading = own_input_heading(result) if own_input else verdict_heading(result)
    return _templates.get_template("result.html").render(
        result=result,
        heading=heading,
        notes=notes,
        own_input=own_input,
        returns_tuple=returns_tuple,
        score="" if own_input else score_text(result),
        has_run=has_run(result),
        failed_examples=failures(result, hidden=False),
        failed_hidden=failures(result, hidden=True),
        failed_generated=failures(result, hidden=True, generated=True),
    )


def explanation_html(explained: Explained, result: Result | None, *, returns_tuple: bool) -> str:
    """Below a `result`, it repeats nothing that that has said."""
    template = _templates.get_template("explanation.html")
    return encodable(
        template.render(explained=explained, result=result, returns_tuple=returns_tuple)
    )


def measurement_html(found: Measurement) -> str:
    template = _templates.get_template("measurement.html")
    return encodable(template.render(found=found, table=table_of(found)))


def encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


def statement_html(problem: PublicProblem, magic_words: Sequence[str], files: Files) -> str:
    """`magic_words` follow `%%mljudge` in the starter cell."""
    return _templates.get_template("statement.html").render(
        problem=problem,
        magic_line=shlex.join(magic_words),
        statement=prose_html(problem.statement, files),
        rule=scratch_rule(problem),
    )


def prose_html(markdown: str, files: Files) -> str:
    return _MATHS.sub(_for_mathjax, render(markdown, files, _embedded(files)))


def _embedded(files: Files) -> dict[str, str]:
    """A notebook's page can load no path, and a site lets no other page load its images."""
    return {
        name: f"data:{media_type(name)};base64,{b64encode(path.read_bytes()).decode()}"
        for name, path in files.items()
        if isinstance(path, Path) and is_image(name) and path.stat().st_size <= _MOST_IMAGE_BYTES
    }


def _for_mathjax(maths: re.Match[str]) -> str:
    tag, kind, tex = maths.groups()
    dollars = "$" if kind == "inline" else "$$"
    return f"<{tag}>{dollars}{tex.strip()}{dollars}</{tag}>"
