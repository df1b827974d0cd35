"""A survey's folder: a manifest, and Parquet shards that each appear whole or not at all."""

import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pyarrow as pa  # type: ignore[import-untyped]
import pyarrow.parquet as pq  # type: ignore[import-untyped]

from .errors import SurveyError
from .players.roster import BUILT_IN, imports_of
from .playing import Row
from .settings import Survey, stamp

FORMAT = 1
MANIFEST = "manifest.json"

_SCHEMA = pa.schema(
    [
        ("deal", pa.string()),  # A 20-digit number fits no integer type.
        ("outcome", pa.string()),
        ("moves", pa.int32()),
        ("cards_home", pa.int16()),
        ("passes", pa.int32()),
        ("cut_short", pa.bool_()),
        ("nodes", pa.int64()),
    ]
)


@dataclass(frozen=True)
class Folder:
    path: Path
    settings: dict[str, Any]
    count: int
    shard_size: int
    stamp: bytes
    """What each shard is marked with: a digest of the settings that the survey began with."""
    imports: str | None
    """A digest of the user's modules that the player imported then, if that is known."""

    @classmethod
    def open(cls, path: Path) -> "Folder":
        """The folder of an existing survey."""
        file = path / MANIFEST
        if not file.is_file():
            raise SurveyError(f"{path} holds no survey: it has no {MANIFEST}.")
        try:
            manifest = json.loads(file.read_bytes())
            if manifest["format"] > FORMAT:
                raise SurveyError(f"{path} was written by a newer version of Harp Solitaire.")
            settings, count, size = (manifest[key] for key in ("settings", "count", "shard_size"))
            sound = all(type(number) is int and number > 0 for number in (count, size))
            sound = sound and {"game", "rules", "deals", "player"} <= settings.keys()
            mark = manifest["stamp"].encode() if "stamp" in manifest else stamp(settings)
        except SurveyError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            sound = False
        if not sound:
            raise SurveyError(f"{file} is damaged, or is not a survey's manifest.")
        return cls(path, settings, count, size, mark, manifest.get("imports"))

    @classmethod
    def claim(cls, path: Path, survey: Survey) -> "Folder":
        """The folder for `survey`: a new one, or one begun with the same settings."""
        if not (path / MANIFEST).exists():
            _check_empty(path)
            _start(path, survey)
        folder = cls.open(path)
        asked = survey.to_json()
        changed = [key for key in asked if asked[key] != folder.settings.get(key)]
        if not changed and folder.imports not in (None, imports_of(survey.player)):
            changed = ["code"]
        if changed and not any(path.glob("shards/*.parquet")):
            _start(path, survey)  # No deal is stored yet, so any settings will do.
            folder, changed = cls.open(path), []
        # A built-in player's code may have changed. That is safe, because `running.fill` adds no
        # game until today's code has repeated all the stored ones.
        if changed == ["code"] and survey.player in BUILT_IN:
            return folder
        if changed:
            old, new = (json.dumps(side.get(changed[0])) for side in (folder.settings, asked))
            why = f"{changed[0]} is {old} there, not {new}"
            if changed[0] == "code":
                why = "the player's code has changed since"
            raise SurveyError(f"{path} holds a different survey: {why}. Choose another folder.")
        (path / "shards").mkdir(exist_ok=True)
        return folder

    def adopt(self, code: str) -> None:
        """Record the digest of the code that now plays. Only the manifest has to change."""
        self.settings["code"] = code
        manifest = json.loads((self.path / MANIFEST).read_bytes())
        changes = {"settings": self.settings, "stamp": self.stamp.decode()}
        write_json(self.path / MANIFEST, manifest | changes)

    @property
    def shards(self) -> range:
        return range(-(-self.count // self.shard_size))

    @property
    def played(self) -> int:
        """How many deals are stored."""
        names = (file.stem for file in self.path.glob("shards/*.parquet"))
        return sum(len(self.read(int(name))) for name in names if name.isdecimal())

    @property
    def finished(self) -> bool:
        return all(self.read(shard) for shard in self.shards)

    def span(self, shard: int) -> range:
        """Which of the survey's deals a shard holds, by position."""
        return range(shard * self.shard_size, min((shard + 1) * self.shard_size, self.count))

    def read(self, shard: int) -> list[Row]:
        """A shard's rows. There are none if it is missing or damaged, and it must be played."""
        file = self._file(shard)
        try:
            data = pa.BufferReader(file.read_bytes())
        except FileNotFoundError:
            return []
        try:
            stored = pq.ParquetFile(data, page_checksum_verification=True)
            table = stored.read(use_threads=False)
            rows = list(map(Row, *(table[name].to_pylist() for name in Row._fields)))
        except (pa.ArrowException, OSError, LookupError, ValueError):
            return []
        if (table.schema.metadata or {}).get(b"survey") != self.stamp:
            raise SurveyError(f"{file} belongs to another survey. Move it out of the folder.")
        return rows if len(rows) == len(self.span(shard)) else []

    def write(self, shard: int, rows: list[Row]) -> None:
        table = table_of(rows).replace_schema_metadata({b"survey": self.stamp})
        data = pa.BufferOutputStream()
        pq.write_table(table, data, compression="zstd", write_page_checksum=True)
        write_whole(self._file(shard), data.getvalue().to_pybytes())

    def rows(self) -> Iterator[Row]:
        """Every result in deal order, with one shard in memory at a time."""
        for shard in self.shards:
            rows = self.read(shard)
            if not rows:
                raise SurveyError(f"The survey in {self.path} is unfinished. Run it again first.")
            yield from rows

    def _file(self, shard: int) -> Path:
        digits = max(5, len(str(self.shards[-1])))
        return self.path / "shards" / f"{shard:0{digits}}.parquet"


def table_of(rows: list[Row]) -> Any:
    return pa.Table.from_pylist([row._asdict() for row in rows], schema=_SCHEMA)


def write_whole(file: Path, data: bytes) -> None:
    """Write a file so that a kill leaves the old one or the new one, never a part."""
    # Parquet readers pass over names that start with a dot.
    draft = file.with_name(f".{file.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def write_json(file: Path, data: dict[str, Any]) -> None:
    write_whole(file, (json.dumps(data, indent=2) + "\n").encode())


def _check_empty(path: Path) -> None:
    if path.is_file():
        raise SurveyError(f"{path} is a file. A survey needs a folder.")
    path.mkdir(parents=True, exist_ok=True)
    if any(not file.name.startswith(".") for file in path.iterdir()):
        raise SurveyError(f"{path} already holds other files. Choose a new or empty folder.")


def _start(path: Path, survey: Survey) -> None:
    manifest = {
        "format": FORMAT,
        "version": version("harp-solitaire"),
        "settings": survey.to_json(),
        "imports": imports_of(survey.player),
        "count": survey.count,
        # A killed run loses one shard, about a fiftieth of it. A huge run still makes few files.
        "shard_size": min(max(survey.count // 50, 20), 10_000),
    }
    write_json(path / MANIFEST, manifest)
