"""Evening out the ways in which people and their programs write the same thing."""

import operator
import re
import unicodedata

# Chats add joiners, direction marks and emoji selectors. Terminals add colour codes.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200f\u2060\u00ad]|\x1b\\[[0-9;]{0,20}m")


def plain(text: str) -> str:
    """Lower case, without the wide forms and invisible marks that keyboards and chats add."""
    if not text.isascii():
        # One character at a time, since normalising a long run of accents takes quadratic time.
        text = text.translate({ord(c): unicodedata.normalize("NFKC", c) for c in set(text)})
    return _INVISIBLE.sub("", text).lower()


def whole_number(value: object) -> int | None:
    """The number written as 4, 4.0 or "4". None for anything else."""
    if isinstance(value, str):
        return int(value) if re.fullmatch(r"\s*-?[0-9]{1,40}\s*", value, re.ASCII) else None
    if isinstance(value, float):
        # A larger float has lost its last digits.
        return int(value) if value.is_integer() and abs(value) < 2**53 else None
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        return None
    return operator.index(value)
