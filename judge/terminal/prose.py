"""A problem's Markdown, for a terminal."""

from collections.abc import Iterator

from markdown_it.token import Token
from rich.console import RenderableType
from rich.constrain import Constrain
from rich.markdown import Markdown

from judge.markdown import Files, parse
from judge.terminal.console import harmless
from judge.terminal.maths import to_unicode

_READABLE_WIDTH = 100


def prose(text: str, files: Files | None = None, *, answers: bool = True) -> RenderableType:
    """Without `answers`, a note stands in for each folded answer."""
    markdown = Markdown("", code_theme="ansi_dark", hyperlinks=False)
    markdown.parsed = list(_blocks(parse(text, files), answers))
    return Constrain(markdown, _READABLE_WIDTH)


def _blocks(tokens: list[Token], answers: bool) -> Iterator[Token]:
    folded = False
    for token in tokens:
        if token.type.startswith("container_answer"):
            folded = token.nesting == 1 and not answers
            if folded:
                yield from parse("> *Think first; `--answers` shows the answer.*")
        elif not folded:
            yield _as_text(token)


def _as_text(token: Token) -> Token:
    if token.type == "math_block":
        lines = to_unicode(token.content).split("\n")
        token = Token("code_block", "code", 0, content="\n".join(f"   {line}" for line in lines))
    elif token.type.startswith("math"):
        token = Token("text", "", 0, content=to_unicode(token.content))
    children = token.children and [_as_text(child) for child in token.children]
    return token.copy(content=harmless(token.content), children=children)
