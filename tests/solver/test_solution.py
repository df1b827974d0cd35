"""`solve`, as a user of the library sees it."""

import subprocess
import sys
import threading
import tracemalloc
from dataclasses import replace

import pytest

from harp_solitaire import GAMES, FormatError, Game, Position, rules_for, solve
from harp_solitaire.engine.cards import DECK, RANKS
from harp_solitaire.solver import is_ready, warm_up
from support.positions import lay_out

UNDECIDED = Game.deal("harp", 1, {"passes": 1, "columns": 6, "decks": 3, "runs": "none"})

# Deals from 1 to 35 that Solvitaire or lonelybot proved lost. They won the other ones here.
PEERS_LOST = {"klondike-3": {7, 10, 12, 14, 23, 29, 30, 31, 35}}


def positions_along(position, moves):
    positions = [position]
    for move in moves:
        positions.append(positions[-1].after(move))
    return positions


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_won_without_going_in_circles(game):
    dealt = [Game.deal(game, number) for number in range(1, 5)]
    wins = [(one, solve(one, nodes=200_000)) for one in dealt]
    wins = [(one, solution) for one, solution in wins if solution.verdict == "winnable"]
    assert wins
    for one, solution in wins:
        positions = positions_along(one.position, solution.moves)
        assert positions[-1].won
        assert len(set(positions)) == len(positions)
        assert sum(bool(move.card) for move in solution.moves) < 2.1 * one.rules.pack_size
        for move, then in zip(solution.moves, solution.moves[1:], strict=False):
            if move.card and move.target == then.source and move.card == then.card:
                assert move.source.isdigit() and then.target == move.source, "a needless stop"


@pytest.mark.parametrize(
    ("game", "house"),
    [
        ("harp", {"decks": 4, "columns": 16, "spaces": "any", "take_back": False}),
        ("harp", {"decks": 4, "columns": 4, "passes": None, "runs": "any", "spaces": "any"}),
        ("harp", {"draw": [10, 5, 1], "passes": 99}),
        ("canfield", {"decks": 2, "columns": 6, "take_back": True, "draw": 1}),
    ],
)
def test_house_rules_are_won(game, house):
    dealt = Game.deal(game, 1, house)
    assert positions_along(dealt.position, solve(dealt, nodes=2_000_000).moves)[-1].won


def test_verdicts_agree_with_other_solvers():
    for game, lost in PEERS_LOST.items():
        verdicts = {n: solve(Game.deal(game, n), nodes=2_000_000).verdict for n in range(1, 36)}
        assert verdicts == {n: "unwinnable" if n in lost else "winnable" for n in range(1, 36)}


def test_node_count_signature():
    """Any change to the search or its weights changes this. Update it only on purpose."""
    deals = [Game.deal(game, number) for game in GAMES for number in range(1, 4)]
    assert sum(solve(game, nodes=100_000).nodes for game in deals) == 957_765


def test_a_game_is_solved_from_where_it_stands():
    game = Game.deal("harp", 2)
    for move in solve(game, nodes=1_000_000).moves[:100]:
        game.play(move)
    for move in solve(game, nodes=1_000_000).moves:
        game.play(move)
    assert game.won
    assert (solve(game).verdict, solve(game).moves) == ("winnable", ())


def test_cards_that_can_only_hop_are_lost():
    columns = ["AC AC | 9S 8H", "AS AS | 9C", "AH AH | KS", "AD AD | KS"]
    solution = solve(lay_out(*columns, rules={"columns": 4, "passes": 1}, rest="waste"))
    assert (solution.verdict, solution.moves) == ("unwinnable", ())


def test_a_run_too_long_to_pack_gets_no_false_proof():
    # All 52 cards in one run: the win takes it apart in a way that the packed state cannot hold.
    run = [RANKS[-index % 13] + ("CH", "SD")[index // 26][index % 2] for index in range(52)]
    assert sorted(run) == sorted(DECK)
    rules = rules_for("canfield")
    position = Position(rules, (tuple(run), (), (), ()), (0,) * 4, (), (), (), ((),) * 4, 1, "2")
    assert solve(position, nodes=100_000).verdict != "unwinnable"


def test_a_node_budget_is_kept_and_repeats():
    first, second = (solve(UNDECIDED, nodes=50_000) for _ in range(2))
    assert first.verdict == "unknown"
    assert 49_000 < first.nodes == second.nodes <= 50_000
    assert solve(UNDECIDED, nodes=0).nodes == 0


def test_time_runs_out():
    solution = solve(UNDECIDED, seconds=0.05)
    assert solution.verdict == "unknown"
    assert solution.seconds >= 0.05


class WatchedEvent(threading.Event):
    """It counts the looks at it. A search looks after each slice of its work."""

    def __init__(self):
        super().__init__()
        self.looks = threading.Semaphore(0)

    def is_set(self):
        self.looks.release()
        return super().is_set()


def test_another_thread_runs_during_a_search_and_can_cancel_it():
    warm_up()
    assert is_ready()
    cancel, found = WatchedEvent(), []
    search = threading.Thread(
        target=lambda: found.append(solve(UNDECIDED, seconds=600, cancel=cancel)), daemon=True
    )
    search.start()
    assert all(cancel.looks.acquire(timeout=60) for _ in range(3))
    cancel.set()
    search.join(30)
    assert [solution.verdict for solution in found] == ["unknown"]


def test_memory_is_capped():
    warm_up()
    tracemalloc.start()
    try:
        solve(UNDECIDED, nodes=3_000_000, memory_mb=8)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert 2 << 20 < peak <= 8 << 20


@pytest.mark.parametrize(
    "budget", [{"seconds": -1}, {"seconds": float("nan")}, {"nodes": -5}, {"memory_mb": 1}]
)
def test_a_bad_budget_is_named(budget):
    with pytest.raises(ValueError, match=next(iter(budget))):
        solve(Game.deal("harp", 1), **budget)


def test_a_position_that_lacks_cards_or_columns_is_refused():
    position = Game.deal("harp", 1).position
    with pytest.raises(FormatError, match="lacks"):
        solve(replace(position, stock=position.stock[1:]))
    with pytest.raises(FormatError, match="9 columns"):
        solve(replace(position, columns=position.columns[1:]))


def test_a_state_with_more_moves_than_a_slice_still_spends_its_nodes(monkeypatch):
    expected = solve(UNDECIDED, nodes=5000).nodes
    monkeypatch.setattr("harp_solitaire.solver.portfolio._SLICE", 1)
    assert solve(UNDECIDED, nodes=5000, seconds=60).nodes == expected


def test_a_view_is_refused():
    with pytest.raises(TypeError, match="Game or a Position"):
        solve(Game.deal("harp", 1).view)


def test_numba_is_imported_late_and_the_cache_is_used():
    warm_up()
    program = (
        "import sys, harp_solitaire as harp\n"
        "assert 'numba' not in sys.modules and not harp.solver.is_ready()\n"
        "harp.solver.warm_up(in_child=True)\n"
        "from harp_solitaire.kernel import compiling\n"
        "from harp_solitaire.solver import beam\n"
        "assert beam._run.stats.cache_hits and not compiling.cache_has_gaps()\n"
        "from harp_solitaire import advice\n"
        "assert harp.solver.is_ready() and not advice.is_ready()\n"
        "advice.warm_up(in_child=True)\n"
        "from harp_solitaire.coach import episode\n"
        "assert advice.is_ready() and episode.run_episode.stats.cache_hits\n"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
