from harp_solitaire import Game
from harp_solitaire.play.games.saved import SavedGame
from support.positions import lay_out


def test_a_stored_win_that_rests_on_the_stocks_order_keeps_its_moves():
    table = {"game": "klondike", "rules": {"draw": 3, "passes": 1}, "home": "TC KD KS KH"}
    saved = SavedGame.recorded(Game(lay_out(stock="KC QC JC", **table)))
    assert saved.finish is None
    (turn,) = saved.winning_turns()
    assert [move.card for move in turn] == ["", "JC", "QC", "KC"]
