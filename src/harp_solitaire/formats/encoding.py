"""A file's bytes as text."""

import codecs
import json


def _as_cp1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("harp-cp1252", _as_cp1252)


def decode(data: bytes) -> str:
    """UTF-8, 16 or 32. Bytes that are not are read as Windows-1252, and spoil nothing else.

    A statistical detector is no use here. Moves are no language, and charset-normalizer takes a
    short UTF-8 record with suit signs for Japanese, and refuses a long one in UTF-16.
    """
    return data.decode(json.detect_encoding(data), "harp-cp1252")
