"""The docs' links lead somewhere, and the code that they name is there."""

import ast
import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks_of(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links_in(page):
    """Each relative link's file, its anchor, and its text if that is set as code."""
    spans = [span for block in blocks_of(page) for span in block.children or []]
    for span, following in zip(spans, [*spans[1:], None], strict=True):
        address = urlsplit(span.attrGet("href") or span.attrGet("src") or "")
        if not address.scheme and (address.path or address.fragment):
            target = (page.parent / address.path).resolve() if address.path else page
            is_code = span.type == "link_open" and following.type == "code_inline"
            yield target, address.fragment, following.content if is_code else ""


def anchors_in(page):
    blocks = blocks_of(page)
    titles = [blocks[i + 1].content for i, b in enumerate(blocks) if b.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def names_in(node, prefix=""):
    for child in node.body:
        if isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield prefix + child.name
            yield from names_in(child, f"{prefix}{child.name}.")


def defines(file, name):
    source = file.read_text(encoding="utf-8")
    if file.suffix == ".js":
        return f"function {name}(" in source
    return name in names_in(ast.parse(source))


@each_page
def test_links_and_anchors_resolve(page):
    broken = [
        f"{target}#{anchor}"
        for target, anchor, _ in links_in(page)
        if not target.exists() or (anchor and anchor not in anchors_in(target))
    ]
    assert broken == []


@each_page
def test_a_name_that_links_to_code_is_defined_there(page):
    missing = [
        f"{name} in {target}"
        for target, _, name in links_in(page)
        if target.suffix in (".py", ".js") and name and not name.endswith(target.name)
        if not defines(target, name)
    ]
    assert missing == []


def test_the_readme_leads_to_every_page():
    linked = {target for target, _, _ in links_in(ROOT / "README.md")}
    assert [page.name for page in PAGES if page not in linked] == ["README.md"]
