"""A file's bytes as text.

A statistical detector is no use here, since moves are no language. charset-normalizer takes a short
UTF-8 record with suit signs for Japanese, and refuses a long one in UTF-16.
"""

import json
import re

from ..engine import FormatError
from ..messages import Message

_UTF8_SIGNS = re.compile(rb"\xc2\xa0|[\xe2\xef][\x80-\xbf]{2}")
"""Suit signs, dashes, quotes and spaces in UTF-8. Read as Windows-1252, they would be garbled."""


def decode(data: bytes) -> str:
    """The whole file is in one encoding: UTF-8, UTF-16, UTF-32, or else Windows-1252."""
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8" or _UTF8_SIGNS.search(data):
            raise FormatError(Message("files.mixed_encodings")) from None
        return data.decode("cp1252", "replace")
