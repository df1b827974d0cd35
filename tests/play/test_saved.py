import random
from functools import reduce
from itertools import chain

import pytest

from harp_solitaire import DRAW, GAMES, REDEAL, Game, Position
from harp_solitaire.engine import history
from harp_solitaire.engine.scoring import points_after
from harp_solitaire.formats.records import MAX_MOVES
from harp_solitaire.play.errors import LimitError
from harp_solitaire.play.games.saved import SavedGame
from harp_solitaire.play.games.serialization import CHECKPOINT_INTERVAL


def score(start, moves):
    def step(state, move):
        after = state[1].after(move)
        return points_after(state[0], state[1], move, after), after

    return reduce(step, moves, (0, start))[0]


def going_round(count):
    """A game of Klondike in which only the stock is turned."""
    saved = SavedGame.dealt(Game.deal("klondike", 1))
    for number in range(1, count + 1):
        saved.play([DRAW if number % 25 else REDEAL])
    return SavedGame.from_row(saved.to_row())


@pytest.mark.parametrize("name", GAMES)
def test_a_game_stored_after_every_action_keeps_step_with_the_engine(name):
    dice = random.Random(name)
    game = Game.deal(name, 7)
    saved = SavedGame.dealt(game)
    for _ in range(250):
        roll, legal = dice.random(), game.legal_moves()
        if roll < 0.15 and game.moves:
            game.undo(), saved.undo()
        elif roll < 0.5 and saved.history.undone:
            game.redo(), saved.redo()
        elif legal:
            move, autoplay = dice.choice(legal), dice.random() < 0.5
            game.play(move, autoplay=autoplay), saved.play([move], autoplay=autoplay)
        saved = SavedGame.from_row(saved.to_row())
        assert saved.position == game.position
    assert saved.history.moves == game.moves
    assert saved.history.state.points == score(game.start, game.moves)
    assert saved.history.start == game.start


@pytest.mark.parametrize("keep", [0, 1, 49, 50, 51, 100, 119, 120])
def test_rewinding_splits_a_turn_and_redo_puts_it_back(keep):
    moves = going_round(120).history.moves
    saved = SavedGame.dealt(Game.deal("klondike", 1))
    saved.play(moves[:70]), saved.play(moves[70:])
    end = saved.position
    saved.rewind(keep)
    assert saved.history.moves == moves[:keep]
    assert saved.position == reduce(Position.after, moves[:keep], saved.history.start)
    assert [*chain(*reversed(saved.history.undone))] == moves[keep:]
    while saved.history.undone:
        saved.redo()
    assert saved.position == end


def test_no_action_replays_a_long_game(monkeypatch):
    saved, played, after = going_round(1999), [], Position.after
    monkeypatch.setattr(Position, "after", lambda *call: played.append(1) or after(*call))
    saved.play([REDEAL]), saved.judge()
    assert len(played) == 1
    saved.undo()
    assert len(played) <= CHECKPOINT_INTERVAL


def test_autoplay_in_a_long_game_looks_back_once_a_request(monkeypatch):
    saved, looked = going_round(2000), []
    monkeypatch.setattr(history, "taken_down", lambda moves: looked.extend(moves) or frozenset())
    for _ in range(10):
        saved.play([DRAW], autoplay=True)
    assert len(looked) == 2000


def test_a_game_and_a_request_are_bounded():
    saved = going_round(MAX_MOVES)
    with pytest.raises(LimitError, match="20,000 moves"):
        saved.play([DRAW])
    row = going_round(MAX_MOVES).to_row()
    saved = SavedGame.from_row(row | {"turns": row["turns"].replace(",", " ")})
    with pytest.raises(LimitError, match="one request"):
        for _ in range(1000):
            saved.undo(), saved.redo()
