import random
from functools import reduce
from itertools import chain

import pytest

from harp_solitaire import GAMES, Game, Position
from harp_solitaire.engine.scoring import points_after
from harp_solitaire.formats.records import MAX_MOVES
from harp_solitaire.play.errors import LimitError
from harp_solitaire.play.progress import CHECKPOINT_EVERY
from harp_solitaire.play.saved import SavedGame


def score(start, moves):
    def step(state, move):
        after = state[1].after(move)
        return points_after(state[0], state[1], move, after), after

    return reduce(step, moves, (0, start))[0]


def going_round(count):
    """A game of Klondike in which only the stock is turned."""
    saved = SavedGame.dealt(Game.deal("klondike", 1))
    for number in range(1, count + 1):
        saved.play(["draw" if number % 25 else "redeal"])
    return SavedGame.from_row({**saved.to_row(), "key": 1})


@pytest.mark.parametrize("name", GAMES)
def test_a_game_stored_after_every_action_keeps_step_with_the_engine(name):
    dice = random.Random(name)
    game = Game.deal(name, 7)
    saved = SavedGame.dealt(game)
    for _ in range(250):
        roll, legal = dice.random(), game.legal_moves()
        if roll < 0.15 and game.moves:
            game.undo(), saved.undo()
        elif roll < 0.5 and saved.progress.undone:
            game.redo(), saved.redo()
        elif legal:
            move, autoplay = dice.choice(legal), dice.random() < 0.5
            game.play(move, autoplay=autoplay), saved.play([move], autoplay=autoplay)
        saved = SavedGame.from_row({**saved.to_row(), "key": 1})
        assert saved.progress.position == game.position
    assert saved.progress.moves == [str(move) for move in game.moves]
    assert saved.progress.points == score(game.start, game.moves)
    assert saved.progress.start == game.start


@pytest.mark.parametrize("keep", [0, 1, 49, 50, 51, 100, 119, 120])
def test_rewinding_splits_a_turn_and_redo_puts_it_back(keep):
    moves = going_round(120).progress.moves
    saved = SavedGame.dealt(Game.deal("klondike", 1))
    saved.play(moves[:70]), saved.play(moves[70:])
    end = saved.progress.position
    saved.rewind(keep)
    assert saved.progress.moves == moves[:keep]
    assert saved.progress.position == reduce(Position.after, moves[:keep], saved.progress.start)
    assert [*chain(*map(str.split, reversed(saved.progress.undone)))] == moves[keep:]
    while saved.progress.undone:
        saved.redo()
    assert saved.progress.position == end


def test_no_action_replays_a_long_game(monkeypatch):
    saved, played, after = going_round(1999), [], Position.after
    monkeypatch.setattr(Position, "after", lambda *call: played.append(1) or after(*call))
    saved.play(["redeal"]), saved.judge()
    assert len(played) == 1
    saved.undo()
    assert len(played) <= CHECKPOINT_EVERY


def test_a_game_and_a_request_are_bounded():
    saved = going_round(MAX_MOVES)
    with pytest.raises(LimitError, match="20,000 moves"):
        saved.play(["draw"])
    saved.progress.turns = [" ".join(saved.progress.turns)]
    with pytest.raises(LimitError, match="one request"):
        for _ in range(1000):
            saved.undo(), saved.redo()
