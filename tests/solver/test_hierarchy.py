"""The last pass of games that the coach lost, where one exhaustive search alone is too slow."""

from functools import reduce

import pytest

from harp_solitaire import Position, solve
from harp_solitaire.kernel.packing import pack
from harp_solitaire.solver.hierarchy import Hierarchy
from harp_solitaire.solver.outcome import FAILED, LOST, SEARCHING, WON
from harp_solitaire.solver.proof import Proof
from harp_solitaire.solver.relaxation import relaxed
from support.positions import lay_out
from support.proofs import run

LOST_FOR_WANT_OF_RUNS = lay_out(
    "KH QC JH TC 9H 8C 7D 6S 5H 4S",
    "JD TC 9D",
    "JD TS 9H 8S 7H 6C",
    "KS QH JC TD 9C 8H 7S 6H 5C 4D",
    "KS QH JS TH 9S",
    "8D 5D | QS JH",
    "",
    "7C 8H 4H | QS",
    "AD | JS TD 9C 8D",
    waste="KC QC 7D 5S QD QD 2D 3D TH KH 9D KD KD JC 6D KC",
    home="6D 8C 4C TS 7H 3H 3S",
    pass_number=3,
)

NARROWLY_WON = lay_out(
    "6C 5D",
    "KC QD JC TH 9S 8H 7S",
    "KS | TD 9C 8D 7C 6H 5C 4D 3C 2H",
    "KD 4H | TS 9D 8C 7D",
    "AH TC 6D 4D | 8C 7D",
    "5D 6S 3C 3D | QS",
    "TS 2D 6D | 2H",
    "KH QC JH",
    "4C KH AH | 9C",
    stock="8D 9D 5C 8S TD 7C 9S JD 4H 6H 4S 6C 3H JS QD QH JH QS QH 9H JS 5H KD 3H 7H 4C 9H 5H"
    " TC 7H JD KC QC TH KS",
    waste="5S JC 8H",
    home="3D 8S 2C AD 2C 3S",
    pass_number=3,
)


def test_a_loss_is_proven_that_neither_the_real_game_nor_the_easiest_shows():
    position, nodes = LOST_FOR_WANT_OF_RUNS, 300_000
    assert run(Proof(relaxed(position), 1 << 28), nodes)[0] == WON
    assert run(Proof(pack(position), 1 << 28), nodes)[0] == SEARCHING
    assert run(Hierarchy(position, 1 << 28), nodes)[0] == LOST
    assert solve(position, nodes=nodes).verdict == "unwinnable"


@pytest.mark.slow
def test_no_position_on_a_narrow_win_is_called_lost():
    moves = solve(NARROWLY_WON, nodes=1_000_000).moves
    assert reduce(Position.after, moves, NARROWLY_WON).won
    along = [reduce(Position.after, moves[:made], NARROWLY_WON) for made in range(0, 120, 10)]
    outcomes = [run(Hierarchy(position, 1 << 28), 200_000)[0] for position in along]
    assert LOST not in outcomes
    assert outcomes.count(WON) >= 6


def test_it_stops_at_its_memory_without_a_verdict():
    assert run(Hierarchy(NARROWLY_WON, 300_000), 300_000)[0] == FAILED
