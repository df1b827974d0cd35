"""The page's table look-ups, held against the engine on random play."""

import json
import random

import pytest

from harp_solitaire import GAMES, Game, IllegalMoveError, Move
from harp_solitaire.engine.autoplay import safe_moves, taken_down
from harp_solitaire.engine.rulebook import rulebook

HOUSES = [
    ("harp", {"spaces": "any", "take_back": False, "passes": 1}),
    ("canfield", {"decks": 2, "runs": "king", "take_back": True, "draw": [3, 1]}),
    ("klondike", {"columns": 4, "draw": [1, 2]}),
]

FOLLOW = """async ({ start, book, steps }) => {
  const { after, boardFrom, fingerprint } = await import("/static/js/game/board.js");
  const { dropRefusal, legalMoves } = await import("/static/js/game/moves.js");
  const { safeMoves } = await import("/static/js/game/autoplay.js");
  let board = boardFrom(start, book);
  const played = [];
  return steps.map(({ position, tried, move }) => {
    const found = {
      same: fingerprint(board) === fingerprint(boardFrom(position, book)),
      legal: legalMoves(board).sort(),
      safe: safeMoves(board, played),
      refusal: dropRefusal(board, tried.spot, tried.target),
    };
    board = after(board, move);
    played.push(move);
    return found;
  });
}"""


def refusal(position, move):
    try:
        position.check(move)
    except IllegalMoveError as error:
        return str(error)
    return None


def random_steps(game, chance):
    """What the page is given at each step, and what it should find."""
    while len(game.moves) < 250 and (legal := game.legal_moves()):
        position = game.position
        columns = [str(n) for n in range(1, game.rules.columns + 1)]
        filled = [name for name in [*columns, "w"] if position.pile(name)]
        if not filled:
            return
        source = chance.choice(filled)
        target = chance.choice([*columns, "f", "f1", "f2", "w"])
        cards = position.pile(source)
        expected = {
            "same": True,
            "legal": sorted(map(str, legal)),
            "safe": list(map(str, safe_moves(position, taken_down(game.moves)))),
            "refusal": refusal(position, Move(cards[-1], source, target)),
        }
        upwards = [move for move in legal if move.target[0] == "f"]
        move = chance.choice(upwards if upwards and chance.random() < 0.7 else legal)
        tried = {"spot": {"pile": source, "index": len(cards) - 1}, "target": target}
        yield {"position": position.to_json(), "tried": tried, "move": str(move)}, expected
        game.play(move)


@pytest.mark.only_on("server")
def test_the_page_agrees_with_the_engine(table):
    table.deal()
    for name, house in [*((name, None) for name in GAMES), *HOUSES]:
        game = Game.deal(name, 7, house)
        steps, expected = zip(*random_steps(game, random.Random(name)), strict=True)
        book = rulebook(game.rules, game.start.base_rank)
        given = json.dumps({"start": game.start.to_json(), "book": book, "steps": steps})
        found = table.page.evaluate(f"text => ({FOLLOW})(JSON.parse(text))", given)
        assert found == list(expected), name
