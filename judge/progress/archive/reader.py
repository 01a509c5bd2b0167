"""Reads a JSON document of any size one value at a time, and refuses a value that is too large.

Streaming parsers won't do: they buffer a string of any length, and the fast ones can't read half
of a character, which a learner's function can return.
"""

import codecs
import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, BinaryIO

MAX_CHARACTERS = 6 * 2**20
MAX_TOKENS = 200_000
"""Strings, brackets and commas. Parsed, two characters of these can take a hundred bytes."""

_PIECE = 2**16
_SPACE = re.compile(r"[ \t\r\n]*")
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{},]')
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}
_DECODER = json.JSONDecoder()


class NotJson(Exception):
    pass


class ValueTooLarge(Exception):
    pass


class JsonReader:
    def __init__(self, file: BinaryIO) -> None:
        file.seek(0)
        # As in `json.loads`. PowerShell's `>` writes UTF-16.
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(file.read(4)))()
        file.seek(0)
        self._file = file
        self._text = ""
        self._at = 0
        self._dropped = 0

    def peek(self) -> str:
        """The next character that is no space, or none at the end."""
        self._fill(_PIECE)
        if space := _SPACE.match(self._text, self._at):
            self._at = space.end()
        self._fill(_PIECE)
        return self._text[self._at : self._at + 1]

    def fields(self) -> Iterator[str]:
        """The keys of the object that comes next. The caller reads each one's value."""
        for _ in self._members("{", "}"):
            if self.peek() != '"':
                raise self._fault("Expecting a name in double quotes", self._at)
            key = self.value()
            self._take(":")
            yield key

    def items(self) -> Iterator[Any]:
        """Of the list that comes next."""
        for _ in self._members("[", "]"):
            yield self.value()

    def value(self) -> Any:
        self.peek()
        try:
            value, length = self._decode(_PIECE)
        except NotJson:  # Or only longer than that.
            self._fill(MAX_CHARACTERS + 1)
            value, length = self._decode(measure(self._text, self._at))
        self._at += length
        return value

    def finish(self) -> None:
        if self.peek():
            raise self._fault("Extra data", self._at)

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._take(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._at += 1
                yield
        self._take(closing)

    def _take(self, mark: str) -> None:
        if self.peek() != mark:
            raise self._fault(f"Expecting {mark!r}", self._at)
        self._at += 1

    def _decode(self, length: int) -> tuple[Any, int]:
        try:
            return _DECODER.raw_decode(self._text[self._at : self._at + length])
        except json.JSONDecodeError as error:
            raise self._fault(error.msg.removesuffix(" at"), self._at + error.pos) from None
        except (ValueError, RecursionError):
            raise self._fault("Too deep or too long a value", self._at) from None

    def _fill(self, length: int) -> None:
        while (lacking := length - (len(self._text) - self._at)) > 0:
            data = self._file.read(lacking + _PIECE)
            try:
                more = self._decoder.decode(data, final=not data)
            except UnicodeError as error:
                raise NotJson(str(error)) from None
            if not data:
                return
            self._dropped += self._at
            self._text, self._at = self._text[self._at :] + more, 0

    def _fault(self, cause: str, at: int) -> NotJson:
        return NotJson(f"{cause} at character {self._dropped + at + 1:,}")


def measure(text: str, start: int = 0) -> int:
    """The length of the value at `start`, without building it. Raises `ValueTooLarge`."""
    depth, count = 0, 0
    for token in islice(_TOKEN.finditer(text, start, start + MAX_CHARACTERS), MAX_TOKENS):
        count += 1
        depth += _DEPTH_CHANGE.get(text[token.start()], 0)
        if depth <= 0 and token.end() < start + MAX_CHARACTERS:
            return token.end() - start
    if count == MAX_TOKENS or len(text) - start >= MAX_CHARACTERS:
        raise ValueTooLarge
    return len(text) - start
