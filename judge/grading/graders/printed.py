"""Reads printed text as the plain value that it shows, in linear time, whatever the text.

Lists, tuples and arrays become lists, with or without commas, and a library's wrappers fall away.
Several things side by side are a list too, and words between them are strings.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

MAX_DEPTH = 32

# Each alternative is bounded, or keeps all that it scans. So a closing quote is optional.
_TOKEN = r"""(?x)
    (?P<wrapper>
        (?: (?:np|numpy|torch)\.\w{1,20} | array | tensor | matrix ) \(
        | (?: Counter | OrderedDict | deque ) \(
        | defaultdict\( [^{]{0,200}+ (?=\{)
    )
    | (?P<opening> [\[({] )
    | (?P<closing> [\])}] )
    | (?P<number>
        [-+]? (?: (?: [0-9]++ \.?+ [0-9]*+ | \.[0-9]++ ) (?: [eE][-+]?[0-9]++ )? | (?:inf|nan)\b )
    )
    | (?P<constant> (?:np\.)? (?P<name> True | False | None ) _? \b )
    | (?P<quote> ['"] ) (?P<quoted> (?: \\. | (?!(?P=quote)) . )*+ ) (?P<unquote> (?P=quote) )?
    | (?P<separator> [,\n] )
    | (?P<word> \w++ (?:'\w++)*+ | \S )
"""
_CONSTANTS = {"True": True, "False": False, "None": None}
_CLOSING = {"[": "]", "(": ")", "{": "}"}
_KEYWORDS = ("dtype=", "shape=", "size=", "maxlen=", "grad_fn=", "requires_grad=")
_LONGEST_INTEGER = 18


class _Words(list[str]):
    """A run of text outside quotes, in pieces."""


@dataclass
class _Group:
    closing: str = ""
    is_wrapper: bool = False
    items: list[Any] = field(default_factory=list)
    colons: list[int] = field(default_factory=list)
    """How many items came before each colon of a dict."""

    def value(self) -> Any:
        items = ["".join(item) if isinstance(item, _Words) else item for item in self.items]
        if self.is_wrapper and items and (len(items) == 1 or _is_keyword(items[1])):
            return items[0]
        if self.closing != "}":
            return items
        if len(items) % 2 == 0 and self.colons == list(range(1, len(items), 2)):
            return dict(zip(map(_as_key, items[::2]), items[1::2], strict=True))
        return items if self.colons else sorted(items, key=repr)


def read_printed(text: str) -> Any:
    """Text whose brackets don't pair up, or nest too deeply, is one string."""
    groups = [_Group()]
    last_word_end: int | None = None
    for token in re.finditer(_TOKEN, text):
        group, word_end = groups[-1], None
        if token["wrapper"] or token["opening"]:
            if len(groups) > MAX_DEPTH:
                return _as_string(text)
            groups.append(_Group(_CLOSING[token["opening"] or "("], bool(token["wrapper"])))
        elif token["closing"]:
            if token["closing"] != group.closing:
                return _as_string(text)
            groups.pop()
            groups[-1].items.append(group.value())
        elif token["number"]:
            group.items.append(_number(token["number"]))
        elif token["constant"]:
            group.items.append(_CONSTANTS[token["name"]])
        elif token["unquote"]:
            group.items.append(token["quoted"].replace("\\'", "'"))
        elif token[0] == ":" and group.closing == "}":
            group.colons.append(len(group.items))
        elif not token["separator"]:
            if last_word_end is None:
                group.items.append(_Words())
            elif last_word_end < token.start():
                group.items[-1].append(" ")
            group.items[-1].append(token[0])
            word_end = token.end()
        last_word_end = word_end
    if len(groups) > 1 or not groups[0].items:
        return _as_string(text)
    items = groups[0].value()
    return items[0] if len(items) == 1 else items


def numerals_in(text: str) -> Iterator[str]:
    """The numbers, as they are written."""
    return (token["number"] for token in re.finditer(_TOKEN, text) if token["number"])


def _number(text: str) -> float:
    # Longer integers are slow to convert, and can be chosen to collide as a dict's keys.
    is_integer = len(text) <= _LONGEST_INTEGER and text.lstrip("-+").isdigit()
    return int(text) if is_integer else float(text)


def _is_keyword(item: Any) -> bool:
    return isinstance(item, str) and item.startswith(_KEYWORDS)


def _as_key(item: Any) -> Any:
    # Without its backslashes, which would double with each key that holds a key.
    return repr(item).replace("\\", "") if isinstance(item, (list, dict)) else item


def _as_string(text: str) -> str:
    return " ".join(text.split())
