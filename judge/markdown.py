"""A problem's Markdown as HTML. No markup in the text survives; maths is left for KaTeX."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin


class Formula(NamedTuple):
    tex: str
    displayed: bool
    line: int


def render(text: str) -> str:
    return str(parser.render(text))


def formulas(text: str) -> Iterator[Formula]:
    for line, token in _tokens(text):
        if token.type.startswith("math"):
            yield Formula(token.content, token.type != "math_inline", line)


def lines_with_stray_dollars(text: str) -> list[int]:
    """Where maths was opened and not closed, so that its source would show."""
    stray = {line for line, token in _tokens(text) if token.type == "text" and "$" in token.content}
    lines = text.split("\n")
    return sorted(line for line in stray if "\\$" not in lines[line - 1])


def _tokens(text: str) -> Iterator[tuple[int, Token]]:
    line = 1
    for block in parser.parse(text):
        line = block.map[0] + 1 if block.map else line
        yield line, block
        offset = 0
        for token in block.children or ():
            offset += token.type in ("softbreak", "hardbreak")
            yield line + offset, token


def _fold(_: Any, tokens: Sequence[Token], index: int, *__: Any) -> str:
    opens = tokens[index].nesting == 1
    return (
        '<details class="answer"><summary>Show the answer</summary>\n' if opens else "</details>\n"
    )


def _display_in_paragraph(_: Any, tokens: Sequence[Token], index: int, *__: Any) -> str:
    return f'<span class="math block">{escape(tokens[index].content)}</span>'


parser = (
    MarkdownIt("commonmark", {"html": False})
    .enable("table")
    # An image would make a learner's browser call another host.
    .disable("image")
    .use(dollarmath_plugin, double_inline=True, allow_labels=False)
    .use(container_plugin, "answer", render=_fold)
)
parser.add_render_rule("math_inline_double", _display_in_paragraph)
