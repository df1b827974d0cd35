"""The service worker: one script, under a line that lists what it stores."""

import base64
import hashlib
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..messages.languages import LANGUAGES

SERVICE_WORKER = "service-worker.js"


def script(
    version: str,
    files: Mapping[str, bytes],
    pages: Sequence[str],
    *,
    waits: bool,
    live: str | None = None,
) -> str:
    """The script for one release. Its type `Release` says what each argument means."""
    hashes = {address: _integrity(content) for address, content in files.items()}
    release = {"version": version, "files": hashes, "pages": pages, "waits": waits, "live": live}
    release["languages"] = [*LANGUAGES]
    source = Path(__file__).with_name(SERVICE_WORKER).read_text("utf-8")
    return f"self.release = {json.dumps(release)};\n{source}"


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
