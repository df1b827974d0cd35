"""The manual's examples work, and it names every command and public name."""

import doctest
import re
from pathlib import Path

import harp_solitaire
from harp_solitaire.cli import app

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_library_examples_run():
    failed, tried = doctest.testfile(
        str(ROOT / "docs" / "library.md"), module_relative=False, encoding="utf-8"
    )
    assert tried
    assert not failed


def test_every_public_name_and_command_is_documented():
    words = set(re.findall(r"\w+", page("library.md")))
    assert set(harp_solitaire.__all__) <= words
    listed = set(re.findall(r"`harp ([a-z]+)", page("commands.md")))
    assert {
        command.name or command.callback.__name__ for command in app.registered_commands
    } == listed


def test_the_formats_examples_read():
    blocks = re.findall(r"```(?:text|json)\n(.*?)```", page("formats.md"), re.DOTALL)
    text, as_json, ending = map(harp_solitaire.read_record, blocks)
    assert len(text.moves) == 4
    assert text.position == as_json.position
    assert ending.position.cards_home == 49


def test_the_example_board_reads():
    [board] = re.findall(r"```text\n(.*?)```", page("elsewhere.md"), re.DOTALL)
    assert len(harp_solitaire.read_record(board).view.unseen) == 40
