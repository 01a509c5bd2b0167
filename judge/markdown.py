"""A problem's Markdown as HTML. No markup in the text survives; maths is left for KaTeX."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

Files = Mapping[str, str | Path]
"""Where a reader finds each file of a problem's folder, by its name there: a URL or a path."""

_RELATIVE = re.compile(r"(?![A-Za-z][\w+.-]*:|/)(?P<path>[^?#]+)[^#]*(?P<fragment>.*)")


class Formula(NamedTuple):
    tex: str
    displayed: bool
    line: int


class FileLink(NamedTuple):
    name: str
    is_image: bool
    line: int


def render(text: str, files: Files | None = None, images: Mapping[str, str] | None = None) -> str:
    return str(parser.renderer.render(parse(text, files, images), parser.options, {}))


def parse(
    text: str, files: Files | None = None, images: Mapping[str, str] | None = None
) -> list[Token]:
    """Only `images` load, from the sources given. Any other could make a browser call a host."""
    blocks = parser.parse(text)
    for block in blocks:
        if block.children:
            spans = _with_images(block.children, files or {}, images or {})
            block.children = list(_with_files(spans, files or {}))
    return blocks


def file_links(text: str) -> Iterator[FileLink]:
    if "](" not in text and "]:" not in text:  # Most have no link, and parsing is slow.
        return
    for line, token in _tokens(text):
        if name := _target(token)[0]:
            yield FileLink(name, token.type == "image", line)


def formulas(text: str) -> Iterator[Formula]:
    for line, token in _tokens(text):
        if token.type.startswith("math"):
            yield Formula(token.content, token.type != "math_inline", line)


def lines_with_stray_dollars(text: str) -> list[int]:
    """Where maths was opened and not closed, so that its source would show."""
    stray = {line for line, token in _tokens(text) if token.type == "text" and "$" in token.content}
    lines = text.split("\n")
    return sorted(line for line in stray if "\\$" not in lines[line - 1])


def _target(token: Token) -> tuple[str, str]:
    """The file that a relative link or image names, and its `#fragment`."""
    found = _RELATIVE.match(str(token.attrs.get("href") or token.attrs.get("src") or ""))
    return (posixpath.normpath(unquote(found["path"])), found["fragment"]) if found else ("", "")


def _with_images(
    spans: list[Token], files: Files, images: Mapping[str, str], *, in_link: bool = False
) -> Iterator[Token]:
    """An image that is not to be loaded becomes a link."""
    for span in spans:
        name = _target(span)[0]
        if span.type != "image":
            in_link = span.type == "link_open" or (in_link and span.type != "link_close")
            yield span
        elif name in images:
            yield span.copy(attrs=span.attrs | {"src": images[name]})
        else:
            label = _with_images(span.children or [], files, images, in_link=True)
            yield from label if in_link else _as_link(span, list(label), files)


def _as_link(image: Token, label: list[Token], files: Files) -> list[Token]:
    attrs = {"href": image.attrs["src"]} | {k: v for k, v in image.attrs.items() if k == "title"}
    opening, closing = Token("link_open", "a", 1, attrs=attrs), Token("link_close", "a", -1)
    if (name := _target(image)[0]) in files:
        return [opening, *(label or [_text(name)]), closing]
    return [_text("!"), opening, *label, closing]


def _with_files(spans: Iterator[Token], files: Files) -> Iterator[Token]:
    """A path is written out, since neither a notebook nor every terminal can link to one."""
    path = None
    for span in spans:
        name, fragment = _target(span)
        place = files.get(name) if span.type == "link_open" else None
        if isinstance(place, Path):
            path = place
        elif place:
            yield span.copy(attrs=span.attrs | {"href": place + fragment})
        elif path and span.type == "link_close":
            yield _text(f" ({path})")
            path = None
        else:
            yield span


def _text(content: str) -> Token:
    return Token("text", "", 0, content=content)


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
    .use(dollarmath_plugin, double_inline=True, allow_labels=False)
    .use(container_plugin, "answer", render=_fold)
)
parser.add_render_rule("math_inline_double", _display_in_paragraph)
