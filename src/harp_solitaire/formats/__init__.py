"""Text and JSON in and out: records and positions."""

from .positions import read_position
from .records import read_record, record_json, record_text

__all__ = ["read_position", "read_record", "record_json", "record_text"]
