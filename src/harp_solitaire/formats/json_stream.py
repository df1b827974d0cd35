"""Reading a JSON file of any size a value at a time, in bounded memory.

ijson does this too, but its errors give no line, and in a browser it has only its slow pure-Python
parser. Here the standard library's own decoder does the parsing.
"""

import io
import json
import re
from collections.abc import Iterator
from typing import Any, BinaryIO

from ..engine import FormatError
from ..engine.errors import quoted
from ..messages import Message

LONGEST_VALUE = 4_000_000
"""In characters. The longest game, with a move on each line, has a third as many."""

_KEYS_REMEMBERED = 1000
_SPACE = re.compile(r"\s*")


class _RepeatedKeyError(Exception):
    """JSON would keep the last value, and lose the other unmentioned."""


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        for key, value in pairs:
            if members[key] != value:
                raise _RepeatedKeyError(key)
    return members


_DECODER = json.JSONDecoder(object_pairs_hook=_object)


class JsonStream:
    """The caller walks the outer objects and lists, and takes what is inside them whole."""

    def __init__(self, file: BinaryIO) -> None:
        start = file.read(4)
        encoding = json.detect_encoding(start)
        self._first = start.decode(encoding, "replace").lstrip()[:1]
        file.seek(0)
        self._file = io.TextIOWrapper(file, encoding)
        self._text, self._at, self._ended = "", 0, False
        self._lines, self._columns = 0, 0  # How far into the file `_text` starts.

    def is_object(self) -> bool:
        """Whether the file begins as an object. A file that is no text at all does not."""
        return self._first in ("", "{") and self.peek() == "{"

    def peek(self) -> str:
        """The next character that is not a space, or nothing at the end."""
        while True:
            self._read_ahead()
            self._at = _SPACE.match(self._text, self._at).end()  # type: ignore[union-attr]
            if self._ended or len(self._text) - self._at >= LONGEST_VALUE:
                return self._text[self._at : self._at + 1]

    def value(self) -> Any:
        self.peek()
        try:
            value, self._at = _DECODER.raw_decode(self._text, self._at)
        except json.JSONDecodeError as error:
            raise self._damage(error.pos) from None
        except _RepeatedKeyError as error:
            raise self._repeat(error.args[0]) from None
        except (RecursionError, ValueError):
            raise FormatError(Message("files.too_deep")) from None
        return value

    def keys(self) -> Iterator[str]:
        """Each key of an object. The caller then reads its value."""
        seen = set[str]()
        for _ in self._members("{", "}"):
            if self.peek() != '"':
                raise self._damage(self._at)
            key = self.value()
            if key in seen:
                raise self._repeat(key)
            if len(seen) < _KEYS_REMEMBERED and len(key) < 100:
                seen.add(key)
            self._expect(":")
            yield key

    def items(self) -> Iterator[Any]:
        """Each value of a list."""
        for _ in self._members("[", "]"):
            yield self.value()

    def finish(self) -> None:
        self._expect("")

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._at += 1
                yield
        self._expect(closing)

    def _expect(self, character: str) -> None:
        if self.peek() != character:
            raise self._damage(self._at)
        self._at += len(character)

    def _read_ahead(self) -> None:
        if not self._ended and len(self._text) - self._at < LONGEST_VALUE:
            self._lines, self._columns = self._place(self._at)
            try:
                more = self._file.read(LONGEST_VALUE)
            except UnicodeError:
                raise FormatError(Message("files.not_unicode")) from None
            self._text, self._at, self._ended = self._text[self._at :] + more, 0, not more

    def _place(self, at: int) -> tuple[int, int]:
        line_start = self._text.rfind("\n", 0, at) + 1
        columns = at - line_start if line_start else self._columns + at
        return self._lines + self._text.count("\n", 0, at), columns

    def _repeat(self, key: str) -> FormatError:
        line = self._place(self._at)[0] + 1
        return FormatError(Message("files.key_twice", given=quoted(key), line=line))

    def _damage(self, at: int) -> FormatError:
        lines, columns = self._place(at)
        return FormatError(Message("files.damaged", line=lines + 1, character=columns + 1))
