"""A coached game on two devices. An import loses no move and no correction of either."""

import json
from itertools import product

import pytest

from harp_solitaire import FormatError, Game, read_record
from harp_solitaire.play.games import corrections, own_games
from harp_solitaire.play.games.saved import SavedGame

TABLE = str(Game.deal("harp", 617))
ENDING = "Game: klondike\nFoundations: TS KH KD KC\n1: ?? ?? JS\nStock: -\n" + "".join(
    f"{column}: -\n" for column in range(2, 8)
)


def name(pile, index, card):
    return {"type": "name", "cards": [{"pile": pile, "index": index, "card": card}]}


def play(move):
    return {"type": "play", "moves": [move]}


def shared(player, elsewhere, table, *actions):
    game = player.run(own_games.add, SavedGame.recorded(read_record(table))).id
    player.act(game, *actions)
    elsewhere.take(player.export())
    return game


@pytest.fixture
def game(player, elsewhere):
    return shared(player, elsewhere, TABLE, name("2", 0, "KS"), play("AC:2-f"))


def copies(player):
    games = (player.read(each["id"]) for each in player.history())
    return sorted(json.dumps([each["start"], each["moves"]]) for each in games)


def assert_both_end_with_both(player, elsewhere):
    both = sorted(copies(player) + copies(elsewhere))
    mine, theirs = player.export(), elsewhere.export()
    assert (player.take(theirs), elsewhere.take(mine)) == (1, 1)
    assert (player.take(elsewhere.export()), elsewhere.take(player.export())) == (0, 0)
    assert copies(player) == copies(elsewhere) == both


CORRECTIONS = {
    "of a card": [name("2", 0, "KH")],
    "of the ace": [name("6", 5, "2D")],
    "and a draw": [name("2", 0, "KH"), name("stock", 0, "2C"), play("draw")],
}
OTHER_CHANGES = {
    "a draw": [name("stock", 0, "9C"), play("draw")],
    "the ace goes up": [name("6", 4, "9C"), play("AD:6-f")],
    "a correction": [name("2", 0, "QD"), name("2", 0, "KD")],
}


@pytest.mark.parametrize("corrected_first", [True, False])
@pytest.mark.parametrize(("correction", "other"), [*product(CORRECTIONS, OTHER_CHANGES)])
def test_a_game_corrected_here_and_changed_there_is_kept_twice(
    player, elsewhere, game, correction, other, corrected_first
):
    steps = [(player, CORRECTIONS[correction]), (elsewhere, OTHER_CHANGES[other])]
    for who, actions in steps if corrected_first else reversed(steps):
        who.act(game, *actions)
    assert_both_end_with_both(player, elsewhere)


def test_so_is_one_whose_correction_rules_out_a_move_made_there(player, elsewhere, game):
    for who in (player, elsewhere):
        who.act(game, name("6", 4, "9C"))
    elsewhere.act(game, play("AD:6-f"))
    player.act(game, name("6", 5, "2D"), name("6", 5, "3D"))
    assert_both_end_with_both(player, elsewhere)


def test_so_is_a_won_game_that_each_corrected_in_its_own_way(player, elsewhere):
    names = name("1", 1, "QS"), name("1", 0, "KS")
    game = shared(player, elsewhere, ENDING, *names, *(play(f"{r}S:1-f") for r in "JQK"))
    for who, order in ((player, 1), (elsewhere, 2)):
        start = who.read(game)["start"]
        start["foundations"].insert(order, start["foundations"].pop())
        turns = [[f"{rank}S:1-f"] for rank in "JQK"]
        who.act(game, {"type": "correct", "start": start, "turns": turns, "undone": []})
    assert_both_end_with_both(player, elsewhere)


def test_no_export_from_before_a_correction_brings_a_second_game(player, game):
    exports = [player.export()]
    for actions in (
        [name("6", 4, "9C"), play("AD:6-f")],
        ["undo", name("6", 5, "2D")],
        [name("2", 0, "KH")],
        [name("stock", 0, "2C"), play("draw")],
        [name("2", 0, "KS")],
    ):
        player.act(game, *actions)
        exports.append(player.export())
    only = copies(player)
    assert ([*map(player.take, exports)], copies(player)) == ([0] * len(exports), only)


def test_a_correction_that_is_taken_back_elsewhere_is_taken_back_here(player, elsewhere, game):
    player.act(game, name("2", 0, "KH"))
    elsewhere.take(player.export())
    elsewhere.act(game, name("2", 0, "KS"))
    assert (elsewhere.take(player.export()), player.take(elsewhere.export())) == (0, 1)
    assert copies(player) == copies(elsewhere)
    assert player.read(game)["position"]["columns"][1] == ["KS"]


def test_a_copy_from_before_a_forgotten_correction_is_kept(player, game, monkeypatch):
    monkeypatch.setattr(corrections, "_LONGEST", 1000)
    first = player.export()
    player.act(game, name("2", 0, "KH"))
    second = player.export()
    player.act(game, name("2", 0, "KD"))
    assert (player.take(second), player.take(first), len(copies(player))) == (0, 1, 2)


@pytest.mark.parametrize("damaged", ["soon KS\n", "1 \0\n", "1 KS\n" * 20_000, 7], ids=range(4))
def test_an_export_with_damaged_corrections_is_refused(player, game, damaged):
    export = json.loads(player.export())
    export["games"][0]["corrections"] = damaged
    with pytest.raises(FormatError, match="corrections of a coached game"):
        player.take(json.dumps(export))
