"""Deep-ML's Markdown in our dialect: maths between dollars, and headings from `##` down."""

import re

_PART = re.compile(
    r"""
    ^[ \t]* (?P<fence> `{3,}+ | ~{3,}+ ) [^`\n]*+ \n .*? (?: ^[ \t]* (?P=fence) | \Z )
    | (?P<ticks> `++ ) [^\n]+? (?P=ticks)
    | \$\$ (?P<dollars> .+? ) \$\$
    | \$ [^$\n]+ \$
    | \\\[ (?P<brackets> .+? ) \\\]
    | \\\( (?P<parentheses> .+? ) \\\)
    | \\.
    | ^ (?P<indent> [ ]{0,3} ) (?P<title> \#[ ] )
    | (?P<emphasis> [*_] )
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)


def markdown(text: str, *, emphasis: bool = True) -> str:
    """Without `emphasis`, stars and underscores stand for themselves, as in 2*3*4."""

    def rewrite(part: re.Match[str]) -> str:
        if displayed := part["dollars"] or part["brackets"]:
            return f"$${_one_line(displayed, part)}$$"
        if inline := part["parentheses"]:
            return f"${_one_line(inline, part)}$"
        if part["title"]:
            return f"{part['indent']}## "
        return f"\\{part[0]}" if part["emphasis"] and not emphasis else part[0]

    return _PART.sub(rewrite, text).strip()


def example_section(given: str, answer: str, reasoning: str) -> str:
    texts = {"Input": given.strip(), "Output": answer.strip()}
    parts = [f"**{label}**\n\n{_fenced(text)}" for label, text in texts.items() if text]
    parts += filter(None, [markdown(reasoning, emphasis=False)])
    return "\n\n".join(["## Example", *parts]) if parts else ""


def _fenced(text: str) -> str:
    fence = "`" * max([2, *map(len, re.findall("`+", text))]) + "`"
    return f"{fence}python\n{text}\n{fence}"


def _one_line(tex: str, part: re.Match[str]) -> str:
    """On lines of their own, a formula's `=` and `-` would be a heading and a list."""
    line_start = part.string.rfind("\n", 0, part.start()) + 1
    margin = " \t>" if part.string[line_start : part.start()].lstrip().startswith(">") else " \t"
    first, *rest = re.sub(r"(?<!\\)%.*\n", "\n", tex).split("\n")
    return " ".join([first, *(line.lstrip(margin) for line in rest)]).strip()
