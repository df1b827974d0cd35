"""A game played along with a real table: cards are named as they turn up."""

import pytest

from harp_solitaire import Game, HarpError, IllegalMoveError, read_record
from harp_solitaire.play.errors import LimitError
from harp_solitaire.play.games import own_games
from harp_solitaire.play.games.saved import SavedGame

DEAL = Game.deal("harp", 617)


def name(pile, index, card):
    return {"type": "name", "cards": [{"pile": pile, "index": index, "card": card}]}


@pytest.fixture
def game(player):
    game = player.run(own_games.add, SavedGame.recorded(read_record(str(DEAL)))).id
    player.act(game, name("2", 0, "KS"))
    player.play(game, "AC:2-f")
    return game


def test_a_card_is_named_before_it_shows_and_the_game_counts_for_nothing(player, game):
    with pytest.raises(IllegalMoveError, match="Say what it is"):
        player.play(game, "draw")
    player.act(game, name("stock", 0, "2♣"), {"type": "play", "moves": ["draw", "2C:w-f"]})
    player.act(game, "resign")
    assert player.read(game)["position"]["foundations"][0] == ["AC", "2C"]
    assert [each["origin"] for each in player.history()] == ["table"]
    assert player.figures("played") == (0,)


def test_a_card_can_be_corrected_unless_a_move_depends_on_it(player, game):
    assert player.act(game, name("2", 0, "KH"))["position"]["columns"][1] == ["KH"]
    with pytest.raises(IllegalMoveError, match="Move 1 depends on that card"):
        player.act(game, name("2", 1, "AS"))
    assert player.act(game, "undo", name("2", 1, "AS"))["position"]["columns"][1] == ["KH", "AS"]
    assert player.read(game)["undone"] == []


def test_a_name_that_cannot_be_changes_nothing(player, game):
    before = player.read(game)
    for actions, cause in [
        ([name("stock", 0, "KS"), name("stock", 1, "KS")], "too many of KS"),
        ([name("stock", 59, "5H")], "had no card 59"),
        ([name("f1", 0, "5H")], "had no card 0"),
        ([name("3", 0, "??")], "not a card"),
    ]:
        with pytest.raises(HarpError, match=cause):
            player.act(game, *actions)
    assert player.read(game) == before
    with pytest.raises(IllegalMoveError, match="Only a table"):
        player.act(player.deal(), name("2", 0, "KS"))


def test_a_table_played_on_elsewhere_comes_back_as_the_same_game(player, elsewhere, game):
    earlier = player.export()
    elsewhere.take(earlier)
    elsewhere.act(game, name("stock", 0, "2C"), {"type": "play", "moves": ["draw"]})
    assert (player.take(elsewhere.export()), player.take(earlier)) == (1, 0)
    assert [each["moves"] for each in player.history()] == [2]
    assert player.read(game)["position"]["waste"] == ["2C"]


def second_column(player):
    return [player.read(each["id"])["position"]["columns"][1] for each in player.history()]


def test_an_export_from_before_a_correction_brings_no_second_game(player, game):
    earlier = player.export()
    player.act(game, name("2", 0, "KH"))
    assert (player.take(earlier), second_column(player)) == (0, [["KH"]])


def test_a_correction_made_elsewhere_corrects_the_game_here(player, elsewhere, game):
    elsewhere.take(player.export())
    elsewhere.act(game, name("2", 0, "KH"))
    elsewhere.act(game, name("stock", 0, "2C"), {"type": "play", "moves": ["draw"]})
    assert [player.take(elsewhere.export()) for _ in range(2)] == [1, 0]
    assert second_column(player) == [["KH"]]


def test_a_correction_made_elsewhere_takes_no_move_that_was_made_only_here(player, elsewhere, game):
    elsewhere.take(player.export())
    player.act(game, name("6", 4, "9C"), {"type": "play", "moves": ["AD:6-f"]})
    elsewhere.act(game, name("2", 0, "KH"))
    elsewhere.act(game, name("stock", 0, "2C"), {"type": "play", "moves": ["draw"]})
    player.take(elsewhere.export())
    assert sorted(second_column(player)) == [["KH"], ["KS"]]


def correction(player, game, turns, undone=(), **changes):
    start = player.read(game)["start"] | changes
    return {"type": "correct", "start": start, "turns": turns, "undone": [*undone]}


def test_a_corrected_table_has_the_turns_and_the_redo_that_come_with_it(player, game):
    player.act(game, name("stock", 0, "2S"), "resign")
    columns = player.read(game)["start"]["columns"]
    columns[1][-1] = "AS"
    asked = correction(player, game, [["AS:2-f1"]], [["2S:w-f1"], ["draw"]], columns=columns)
    assert player.act(game, asked)["status"] == "playing"
    assert player.act(game, "redo", "redo")["position"]["foundations"][0] == ["AS", "2S"]


def test_a_correction_that_cannot_be_changes_nothing(player, game):
    before = player.read(game)
    for asked, cause in [
        (correction(player, game, [["AS:2-f1"]]), "A♠|AS"),
        (correction(player, game, [], [["draw"]]), "Say what it is"),
        (correction(player, game, [], stock=[]), "104"),
        (correction(player, game, [], rules={"passes": 1}), "own rules"),
    ]:
        with pytest.raises(HarpError, match=cause):
            player.act(game, asked)
    with pytest.raises(LimitError):
        player.act(game, correction(player, game, [["draw"] * 20_001]))
    assert player.read(game) == before
    with pytest.raises(IllegalMoveError, match="Only a table"):
        player.act(player.deal(), correction(player, game, []))


def test_an_export_from_before_a_correction_that_cost_a_move_brings_no_second_game(player, game):
    earlier = player.export()
    columns = player.read(game)["start"]["columns"]
    columns[1][-1] = "5S"
    player.act(game, correction(player, game, [], columns=columns))
    assert (player.take(earlier), second_column(player)) == (0, [["KS", "5S"]])


def test_a_correction_that_drops_a_move_replaces_no_game_that_has_it(player, elsewhere, game):
    player.act(game, name("stock", 0, "9C"), {"type": "play", "moves": ["draw"]})
    elsewhere.take(earlier := player.export())
    columns = player.read(game)["start"]["columns"]
    columns[1][-1] = "2S"
    player.act(game, correction(player, game, [["draw"]], columns=columns))
    assert (player.take(earlier), second_column(player)) == (0, [["KS", "2S"]])
    assert [elsewhere.take(player.export()) for _ in range(2)] == [1, 0]
    assert second_column(elsewhere) == [["KS", "2S"], ["KS"]]
    assert player.take(elsewhere.export()) == 0
    player.act(game, name("2", 0, "KH"))
    elsewhere.take(player.export())
    assert second_column(elsewhere) == [["KH", "2S"], ["KS"]]


@pytest.mark.parametrize("into_corrected", [False, True])
@pytest.mark.parametrize("named_on_both", [False, True])
@pytest.mark.parametrize("draws", [False, True])
def test_a_move_made_only_on_the_uncorrected_table_is_kept(
    player, elsewhere, game, into_corrected, named_on_both, draws
):
    if named_on_both:
        player.act(game, name("6", 4, "9C"))
    elsewhere.take(player.export())
    elsewhere.act(game, name("6", 4, "9C"), {"type": "play", "moves": ["AD:6-f"]})
    player.act(game, *(name("2", 0, card) for card in ("KH", "KD", "KH")))
    if draws:
        player.act(game, name("stock", 0, "2C"), {"type": "play", "moves": ["draw"]})
    source, target = (elsewhere, player) if into_corrected else (player, elsewhere)
    assert [target.take(source.export()) for _ in range(2)] == [1, 0]
    kept = sorted(target.read(each["id"])["moves"] for each in target.history())
    assert kept == sorted([["AC:2-f1", "AD:6-f2"], ["AC:2-f1", *["draw"] * draws]])


def test_a_move_of_the_wrong_card_is_kept_if_it_turned_up_a_new_one(player, elsewhere, game):
    elsewhere.take(player.export())
    elsewhere.act(game, name("6", 4, "9C"), {"type": "play", "moves": ["AD:6-f"]})
    player.act(game, *(name("6", 5, card) for card in ("2D", "3D", "2D")))
    player.take(elsewhere.export())
    assert [each["moves"] for each in player.history()] == [1, 2]
