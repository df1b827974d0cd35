import io
import json

import pytest

from harp_solitaire import FormatError
from harp_solitaire.formats import json_stream
from harp_solitaire.play.storage.memory import MemoryStorage
from harp_solitaire.play.transfer import imports
from support.api import WIN
from support.player import Player


@pytest.fixture(scope="module")
def export():
    player = Player(MemoryStorage().transaction)
    for deal in range(2, 40):
        player.deal("draw", deal=deal)
    player.deal(*WIN)
    return player.export()


@pytest.fixture(autouse=True)
def _short_reads(monkeypatch):
    monkeypatch.setattr(json_stream, "LONGEST_VALUE", 9000)


def read(text, encoding="utf-8"):
    return imports.read(io.BytesIO(text.encode(encoding)), 100)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_an_export_that_a_tool_has_saved_again_reads_the_same(export, encoding):
    again = json.dumps(json.loads(export), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert read(" " * 30_000 + again + "\n\n", encoding) == read(export)


@pytest.mark.parametrize("start", [b"\x89PNG\r\n", b"\xff\xd8\xff\xe0", b"PK\x03\x04"])
def test_a_photo_or_an_archive_is_said_to_be_no_export(start):
    with pytest.raises(FormatError, match="not an export"):
        imports.read(io.BytesIO(start + bytes(range(256))), 10)


def test_an_export_in_a_windows_code_page_is_refused_and_not_garbled(export):
    with pytest.raises(FormatError, match="Save it as UTF-8"):
        read(export.replace("{", '{"note": "Zoë", ', 1), "cp1252")


@pytest.mark.parametrize("indent", [None, 1])
def test_damage_is_placed_where_a_json_parser_places_it(export, indent):
    text = json.dumps(json.loads(export), indent=indent)
    for spoiled in (text[:-1], text[:-5000], text[:-1] + ",}", text + "x"):
        with pytest.raises(json.JSONDecodeError) as expected:
            json.loads(spoiled)
        with pytest.raises(FormatError, match=f"line {expected.value.lineno}, column") as raised:
            read(spoiled)
        assert abs(int(str(raised.value).split()[-1][:-1]) - expected.value.colno) <= 1


def test_a_large_file_whose_first_game_is_bad_is_refused_unread(export):
    class File(io.BytesIO):
        def close(self):
            pass

    good = json.loads(export)
    file = File(json.dumps({**good, "games": [{}, *good["games"] * 100]}).encode())
    with pytest.raises(FormatError, match="Game 1 of the export"):
        imports.read(file, 10_000)
    assert file.tell() < len(file.getvalue()) / 20
