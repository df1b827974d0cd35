"""A release could store a move with a bare "f". It is the same move as one with a number."""

import re


def stored_with_bare_foundations(player, game):
    with player.transaction() as storage:
        row = storage.get(game)
        storage.update(game, {key: re.sub(r"f\d+", "f", row[key]) for key in ("turns", "undone")})


def test_it_is_read_with_its_number(player):
    game = player.deal("AC:2-f", "draw", "AD:6-f", "2C:w-f", deal=617)
    player.act(game, "undo", "undo")
    stored_with_bare_foundations(player, game)
    read = player.read(game)
    assert (read["moves"], read["undone"]) == (["AC:2-f1", "draw"], [["2C:w-f1"], ["AD:6-f2"]])


def test_an_import_carries_the_game_on_and_makes_no_second_copy(player, elsewhere):
    game = player.deal("AC:2-f", deal=617)
    elsewhere.take(player.export())
    stored_with_bare_foundations(player, game)
    elsewhere.play(game, "draw")
    player.take(elsewhere.export())
    assert [each["moves"] for each in player.history()] == [2]
