"""What every reader of text shares: lines as people paste them, and errors that give the line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from ..engine.errors import HarpError
from ..engine.normalize import plain
from ..messages import Message

# Quoted e-mail, bullets, Markdown and the quotes that a spreadsheet adds carry no meaning.
_DECORATION = re.compile(r"^[-•>\s,;]+|[`*\"“”]")
_NARROWEST_WRAP = 30

CARD = r"(?:10|[2-9atjqk])[cshd♣♠♥♦](?![\w'’])"
"""A card in a clean line."""

Lines = list[tuple[int, str]]


def clean_lines(text: str) -> Lines:
    """Each line that says anything, in lower case, with its number."""
    bare = (_DECORATION.sub("", typed).strip() for typed in plain(text).splitlines())
    return [(number, line) for number, line in enumerate(bare, 1) if line]


def may_be_wrapped(cards: str) -> bool:
    """Whether a pile may go on in the next line: it has not begun, or it has filled this one."""
    return not cards or len(cards) >= _NARROWEST_WRAP


@contextmanager
def at_line(number: int) -> Iterator[None]:
    """Adds the line's number to any error raised inside."""
    try:
        yield
    except HarpError as error:
        raise type(error)(Message("records.at_line", line=number, cause=error.message)) from None
