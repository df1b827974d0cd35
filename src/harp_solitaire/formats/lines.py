"""What every reader of text shares: lines as people paste them, and errors that give the line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from ..engine.errors import HarpError
from ..engine.normalize import plain

# Quoted e-mail, bullets, Markdown and the quotes that a spreadsheet adds carry no meaning.
_DECORATION = re.compile(r"^[-•>\s,;]+|[`*\"“”]")


def clean_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that says anything, in lower case, with its number."""
    for number, typed in enumerate(plain(text).splitlines(), 1):
        if line := _DECORATION.sub("", typed).strip():
            yield number, line


@contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except HarpError as error:
        raise type(error)(f"Line {number}: {error}") from None
