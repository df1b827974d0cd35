"""Whole games, played through the page."""

from itertools import accumulate, count, cycle

import pytest
from playwright.sync_api import expect

from harp_solitaire import GAMES, Game, Position, solve
from harp_solitaire.engine.autoplay import finishing_moves
from support.table import PHONE
from support.wins import WINS

pytestmark = pytest.mark.slow
ON_A_PHONE = (
    "big-harp",
    "pantagruel",
    "open-gargantua",
    "open-harp",
    "double-klondike-3",
    "triple-klondike",
)


@pytest.mark.parametrize("game", WINS)
def test_each_harp_is_won_by_drag_tap_and_keyboard(sit, game):
    number, moves = WINS[game]
    table = sit(PHONE).deal(game, number)
    for move, way in zip(moves, cycle([table.drag, table.tap, table.keys])):
        way(move)
    table.agrees()
    expect(table.dialog).to_contain_text("You won!")
    expect(table.dialog).to_contain_text("A clean win")
    assert table.client.get(f"/api/statistics?game={game}").json()["clean_wins"] == 1


@pytest.mark.parametrize("game", sorted(set(GAMES) - set(WINS)))
def test_each_other_game_is_won(sit, game):
    table = sit(PHONE) if game in ON_A_PHONE else sit()
    solutions = ((n, solve(Game.deal(game, n), nodes=2_000_000)) for n in count(1))
    number, solution = next(found for found in solutions if found[1].verdict == "winnable")
    tables = accumulate(solution.moves, Position.after, initial=Game.deal(game, number).position)
    end = next(at for at, position in enumerate(tables) if finishing_moves(position))
    table.deal(game, number)
    for move in solution.moves[:end]:
        position = table.game.position
        # Keys are the quickest to send, so dragging is kept for runs and for far columns.
        run = move.card and move.source.isdigit() and position.pile(move.source)[-1] != move.card
        far = any(pile.isdigit() and int(pile) > 10 for pile in (move.source, move.target))
        (table.drag if run or far or move.source[0] == "f" else table.keys)(move)
    table.agrees()
    table.button("Finish").click()
    expect(table.dialog).to_contain_text("You won!")
    assert table.stored()["won"]


def test_a_game_is_lost_after_the_last_pass(table):
    table.deal()
    while not (table.game.position.last_pass and not table.game.position.stock):
        table.keys("draw" if table.game.position.stock else "redeal")
    expect(table.panel).to_contain_text("That was the last pass")
    for choice in ("Play on", "Undo"):
        expect(table.button(choice, table.panel)).to_be_visible()
    table.button("Give up").click()
    expect(table.panel).to_contain_text("You gave up this game")
    table.until(lambda: table.stored()["status"] == "lost")
    statistics = table.client.get("/api/statistics?game=harp").json()
    assert (statistics["played"], statistics["won"]) == (1, 0)
