"""An upload, as a job reads it.

The server keeps it in a file with no name, which the system removes however the server ends. So a
job cannot open that file, and asks the server for each part.
"""

import io
from collections.abc import Callable
from queue import SimpleQueue
from typing import IO, Any


class RemoteFile(io.RawIOBase):
    def __init__(self, ask: Callable[[tuple[int, int]], None]) -> None:
        """`ask` is given an offset and a size. The answer must be put in `parts`."""
        self.parts: SimpleQueue[bytes] = SimpleQueue()
        self._ask, self._offset = ask, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET, /) -> int:
        self._offset = offset + {io.SEEK_SET: 0, io.SEEK_CUR: self._offset}[whence]
        return self._offset

    def readinto(self, buffer: Any, /) -> int:
        self._ask((self._offset, len(buffer)))
        part = self.parts.get()
        buffer[: len(part)] = part
        self._offset += len(part)
        return len(part)


def part_of(upload: IO[bytes], offset: int, size: int) -> bytes:
    """Nothing if the file cannot be read, as when its request has ended. The job then fails."""
    try:
        upload.seek(offset)
        return upload.read(size)
    except (OSError, ValueError):
        return b""
