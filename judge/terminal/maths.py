"""TeX as Unicode text. pylatexenc knows the symbols; this keeps the grouping that it drops."""

import re
from collections.abc import Callable
from typing import Any

from pylatexenc import latexwalker, macrospec
from pylatexenc.latex2text import (
    EnvironmentTextSpec,
    LatexNodes2Text,
    MacroTextSpec,
    SpecialsTextSpec,
    get_default_latex_context_db,
)

_RAISED = dict(zip("0123456789+-=()inT", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁱⁿᵀ", strict=True))
_LOWERED = dict(zip("0123456789+-=()ijkmnt", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ᵢⱼₖₘₙₜ", strict=True))
_SMALL = "".join([*_RAISED.values(), *_LOWERED.values()])
_GAP = "\N{EM SPACE}"
_TIMES = "\N{MULTIPLICATION SIGN}"

_FRACTIONS = ("frac", "dfrac", "tfrac")
_WORDS = ("operatorname", "text", "mathrm", "mathbf", "boldsymbol", "texttt")
_FUNCTIONS = ("ln", "log", "exp", "min", "max", "arg", "tanh", "det", "lim")
_SIZES = ("left", "right", "displaystyle", "big", "bigl", "bigr", "Big", "Bigl", "Bigr")
_BARS = {"vert": "|", "lvert": "|", "rvert": "|", "lVert": "‖", "rVert": "‖", "|": "‖"}
_SYMBOLS = _BARS | {"top": "T", "quad": _GAP, "qquad": _GAP * 2} | dict.fromkeys(_SIZES, "")
_RELATIONS = {"mid": "|", "le": "≤", "ge": "≥", "ne": "≠", "lt": "<", "gt": ">", "approx": "≈"}
_OPERATORS = {"cdot": "·", "times": _TIMES, "bmod": "mod", "gets": "←", "to": "→", "implies": "⇒"}

# These two see text in which each pair of brackets, with its contents, has become an x.
_ONE_TERM = re.compile(rf"[^\s+\-*/·{_TIMES},=]+")
_ONE_FACTOR = re.compile(rf"[\d.]+|[√∂]?\w([_^]\w)?[{_SMALL}]*")

# TeX takes x_\text{old} for x_{\text{old}}, and pylatexenc does not.
_BARE_SCRIPT = re.compile(r"(?<=[_^])\\[a-zA-Z]+\{[^{}]*\}")


def to_unicode(tex: str) -> str:
    """Falls back on the TeX itself, which is better than a formula with a part missing."""
    source = _BARE_SCRIPT.sub(r"{\g<0>}", " ".join(tex.split()))
    try:
        walker = latexwalker.LatexWalker(source, _syntax, tolerant_parsing=False)
        text = _text(walker.get_latex_nodes()[0])
    except (latexwalker.LatexWalkerError, LookupError, TypeError, AttributeError, RecursionError):
        return tex.strip()
    return re.sub(f" ?{_GAP} ?", "  ", text)


def _text(nodes: list[Any]) -> str:
    text = re.sub(" +", " ", _writer.nodelist_to_text(nodes)).strip(" ")
    after_function = rf"\b({'|'.join(_FUNCTIONS)}) (?=[(_^{_SMALL}])"
    return re.sub(r"(?<=[(∂]) | (?=\))", "", re.sub(after_function, r"\1", text))


def _arguments(node: Any) -> list[str]:
    return [_text([part]) for part in node.nodeargd.argnlist if part]


def _bracketed(text: str, unless: re.Pattern[str]) -> str:
    outline = text
    while (shorter := re.sub(r"\([^()]*\)", "x", outline)) != outline:
        outline = shorter
    return text if unless.fullmatch(outline) else f"({text})"


def _fraction(node: Any) -> str:
    above, below = _arguments(node)
    quotient = f"{_bracketed(above, _ONE_TERM)}/{_bracketed(below, _ONE_FACTOR)}"
    # Without brackets, ln a/b would read as (ln a)/b, and 1/n Σ x as 1/(n Σ x).
    before, after = node.parsing_state.s[: node.pos], node.parsing_state.s[node.pos + node.len :]
    is_argument = before.rstrip().endswith(_FUNCTIONS)
    is_factor = re.match(r" ?([\w(^]|\\(?!q?quad|right|le\b|ge\b|approx|cdot|end)[a-zA-Z,])", after)
    return f"({quotient})" if is_argument or is_factor else quotient


def _root(node: Any) -> str:
    *degree, radicand = _arguments(node)
    return f"({radicand})^(1/{degree[0]})" if degree else f"√({radicand})"


def _script(mark: str, small: dict[str, str]) -> Callable[[Any], str]:
    def write(node: Any) -> str:
        (text,) = _arguments(node)
        if all(letter in small for letter in text.replace(" ", "")):
            return "".join(small[letter] for letter in text.replace(" ", ""))
        is_word = text.isascii() and text.isalpha() and mark == "_"
        return mark + (text if len(text) == 1 or is_word else f"({text})")

    return write


def _rows(node: Any) -> list[list[str]]:
    rows = filter(str.strip, _text(node.nodelist).split("\n"))
    return [[cell.strip() for cell in row.split("\t")] for row in rows]


def _cases(node: Any) -> str:
    return "{ " + "; ".join(map(_GAP.join, _rows(node))) + " }"


def _matrix(node: Any) -> str:
    return "[" + ", ".join(f"[{', '.join(row)}]" for row in _rows(node)) + "]"


def _aligned(node: Any) -> str:
    return "\n".join(map(" ".join, _rows(node)))


def _unknown(node: Any) -> str:
    raise LookupError(node.macroname)


_syntax = latexwalker.get_default_latex_context_db().filter_context(
    exclude_categories=["nonascii-specials"]
)
_syntax.add_context_category(
    "maths",
    prepend=True,
    macros=[
        *(macrospec.MacroSpec(name, "{{") for name in (*_FRACTIONS, "binom")),
        *(macrospec.MacroSpec(name, "*{") for name in _WORDS),
    ],
    specials=[
        macrospec.SpecialsSpec(mark, macrospec.MacroStandardArgsParser("{")) for mark in "^_"
    ],
)

_meanings = get_default_latex_context_db()
_meanings.set_unknown_macro_spec(MacroTextSpec("", _unknown))
_meanings.add_context_category(
    "maths",
    prepend=True,
    macros=[
        *(MacroTextSpec(name, symbol) for name, symbol in _SYMBOLS.items()),
        *(MacroTextSpec(name, f" {sign} ") for name, sign in (_RELATIONS | _OPERATORS).items()),
        *(MacroTextSpec(name, f"{name} ") for name in _FUNCTIONS),
        *(MacroTextSpec(name, _fraction) for name in _FRACTIONS),
        *(MacroTextSpec(name, "%(2)s") for name in _WORDS),
        MacroTextSpec("sqrt", _root),
        MacroTextSpec("binom", "C(%s, %s)"),
        MacroTextSpec("in", " ∈ "),
        # pylatexenc would keep the contents of these and lose what they mean.
        *(MacroTextSpec(name, _unknown) for name in ("overline", "overbrace", "underbrace")),
    ],
    environments=[
        EnvironmentTextSpec("cases", _cases),
        EnvironmentTextSpec("aligned", _aligned),
        *(EnvironmentTextSpec(name, _matrix) for name in ("bmatrix", "pmatrix")),
    ],
    specials=[
        SpecialsTextSpec("^", _script("^", _RAISED)),
        SpecialsTextSpec("_", _script("_", _LOWERED)),
        SpecialsTextSpec("&", "\t"),
    ],
)
_writer = LatexNodes2Text(_meanings, strict_latex_spaces={"between-latex-constructs": True})
