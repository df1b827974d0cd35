"""The pruned search, held against a plain exhaustive one on small endgames."""

import random
from collections import Counter
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from harp_solitaire import Game, Position, rules_for
from harp_solitaire.advice import dead_end
from harp_solitaire.engine.cards import SUITS, shifted
from harp_solitaire.kernel import layout as at
from harp_solitaire.kernel.compiling import ZERO, entry
from harp_solitaire.kernel.intrinsics import add_hash, pointer
from harp_solitaire.kernel.movegen import generate_moves
from harp_solitaire.kernel.packing import pack, unpack
from harp_solitaire.kernel.state import copy_state, is_won, make_move
from harp_solitaire.solver.beam import Beam
from harp_solitaire.solver.hierarchy import Hierarchy
from harp_solitaire.solver.outcome import FAILED, LOST, SEARCHING, WON
from harp_solitaire.solver.proof import Proof
from harp_solitaire.solver.relaxation import COLOURINGS, can_relax, relaxed
from harp_solitaire.solver.shortening import shorten
from harp_solitaire.solver.tuning import play_carelessly
from harp_solitaire.solver.weights import weights_for
from support.positions import lay_out
from support.proofs import run

MOST_STATES = 1 << 14
OPEN_OR_ONE_PASS = ("open-harp", "open-gargantua", "big-harp")


@entry
def _search_plainly(deal_array, states, seen, moves):
    """Every legal move from every state: no pruning, no forced move and no symmetry."""
    deal = pointer(deal_array, 0)
    size, done, used = deal[at.SIZE], 0, 1
    while done < used:
        state = pointer(states, done * size)
        done += 1
        for index in range(generate_moves(deal, state, pointer(moves, 0))):
            child = pointer(states, used * size)
            copy_state(deal, state, child)
            make_move(deal, child, moves[index])
            if is_won(deal, child):
                return WON
            beyond = (child[at.COUNTS] >> at.PASS_SHIFT & 255) - deal[at.STEADY_PASS]
            if deal[at.LAST_PASS] == at.NO_LIMIT and beyond > 0:
                child[at.COUNTS] -= beyond << at.PASS_SHIFT
            key = ZERO
            for word in range(size):
                key = add_hash(0, key + 1, child[word])
            place = key & len(seen) - 1
            while seen[place] and seen[place] != key:
                place = place + 1 & len(seen) - 1
            if not seen[place]:
                seen[place] = key
                used += 1
                if used == MOST_STATES:
                    return FAILED
    return LOST


def search_plainly(position):
    packed = pack(position, prune=False)
    states = np.empty(MOST_STATES * len(packed.state), np.int64)
    states[: len(packed.state)] = packed.state
    seen, moves = np.zeros(2 * MOST_STATES, np.int64), np.empty(packed.max_moves, np.int64)
    return _search_plainly(packed.deal, states, seen, moves)


def prove(packed, nodes=20_000, memory=1 << 26):
    return run(Proof(packed, memory), nodes)


def relaxations(position):
    frees = (at.ALL_CARDS, *COLOURINGS) if can_relax(position.rules) else ()
    return [relaxed(position, free) for free in frees]


def exact_searches(position):
    yield Proof(pack(position), 1 << 26)
    if can_relax(position.rules):
        yield Hierarchy(position, 1 << 26)


def endgame(rng, **fixed):
    """A few cards of neighbouring ranks in a muddle, under any rules. Higher ones wait in order."""
    settings = {
        "decks": rng.choice([1, 1, 2, 2, 2, 3, 4]),
        "columns": rng.choice([4, 4, 5]),
        "draw": rng.choice([(1,), (1,), (2,), (3,), (3, 2, 1), (1, 2)]),
        "passes": rng.choice([3, 3, 4, None]),
        "spaces": rng.choice(["king", "king", "king", "any"]),
        "take_back": rng.random() < 0.75,
    }
    rules = replace(rules_for("harp"), **settings | fixed)
    base = rng.choice("A5K") if rules.wrap else "A"
    span = rng.choice([5, 6, 8]) if rules.decks == 1 else rng.choice([3, 4, 5])
    low = rng.choice([0, 0, 3, 13 - span, 13 - span])
    foundations, cards, waiting = [], [], []
    for suit in SUITS * rules.decks:
        ladder = [shifted(base, steps) + suit for steps in range(13)]
        height, top = low + rng.choice([0, 0, 0, 1, 2, span - 1, span]), low + span
        if rules.wrap and low:  # Bring the first rank and the last together.
            height, top = rng.choice([0, 10, 11, 12, 13, 13]), 13
        foundations.append(tuple(ladder[:height]))
        cards += ladder[height:top]
        waiting += enumerate(ladder[top:])
    rng.shuffle(cards)

    def take(most):
        return tuple(cards.pop() for _ in range(min(rng.randint(0, most), len(cards))))

    stock, waste, reserve = take(5), take(3), take(5) if rules.reserve else ()
    columns = [[card for _, card in sorted(waiting, reverse=True)]]
    columns += [[] for _ in range(rules.columns - 1)]
    on_top, cards = cards[:6], cards[6:]
    for index, card in enumerate(cards):
        columns[index % rules.columns].append(card)
    face_down = [max(len(column) - 1, 0) for column in columns]
    for card in on_top:
        hosts = [column for column in columns if column and column[-1] in rules.builds_on(card)]
        if hosts:
            rng.choice(hosts).append(card)
        else:
            index = min(range(rules.columns), key=lambda index: len(columns[index]))
            face_down[index] = len(columns[index])
            columns[index].append(card)
    if rules.is_open:
        face_down = [0] * rules.columns
        _deal_some_runs(rng, columns, rules)
    if not all(columns):
        stock, reserve = stock + reserve, ()
    piles = tuple(map(tuple, columns)), tuple(face_down), stock, waste, reserve
    return Position(rules, *piles, tuple(foundations), rng.choice([1, 2, 3, 3]), base)


def _deal_some_runs(rng, columns, rules):
    """Move cards onto buried hosts, since runs that lie under other cards are the hard case."""
    for _ in range(4):
        source, target = rng.sample(columns[1:], 2)
        for card in source[:-1]:
            hosts = [at for at, host in enumerate(target[:-1]) if host in rules.builds_on(card)]
            if hosts:
                source.remove(card)
                target.insert(rng.choice(hosts) + 1, card)
                break


def check_endgames(seed, count, **fixed):
    """Count only the verdicts that were confirmed: by the plain search, or by the engine."""
    rng, confirmed = random.Random(seed), Counter()
    for _ in range(count):
        position = endgame(rng, **fixed)
        outcomes, proofs = zip(*map(run, exact_searches(position)), strict=True)
        easier = [prove(packed)[0] for packed in relaxations(position)]
        if LOST in (*outcomes, *easier):
            plainly = search_plainly(position)
            assert WON not in (*outcomes, plainly), position
            if plainly == LOST:
                confirmed["lost"] += 1
                confirmed["lost when relaxed"] += LOST in easier[:1]
                confirmed["lost by one colouring"] += LOST in easier[1:] and easier[0] == WON
                confirmed["lost by the hierarchy"] += LOST in outcomes[1:]
        elif WON in outcomes and not position.won:
            for outcome, proof in zip(outcomes, proofs, strict=True):
                assert outcome != WON or wins(position, proof)
            confirmed["won"] += 1
            confirmed["won by the hierarchy"] += WON in outcomes[1:]
    return confirmed


def wins(position, proof):
    *_, (_, end) = unpack(position, shorten(proof.packed, proof.line()))
    return end.won


@pytest.mark.slow
@pytest.mark.parametrize("runs", ["none", "king", "any"])
@pytest.mark.parametrize("canfield", [False, True])
def test_no_winnable_endgame_is_called_lost(runs, canfield):
    extras = {"wrap": True, "reserve": 13} if canfield else {}
    count = 500 if canfield else 1200
    confirmed = check_endgames(runs, count, runs=runs, **extras)
    assert min(confirmed["won"], confirmed["lost"]) > 100
    assert confirmed["won"] + confirmed["lost"] > 0.7 * count
    if not canfield and runs != "any":
        assert confirmed["lost when relaxed"] > 100 and confirmed["lost by one colouring"]
        assert min(confirmed["won by the hierarchy"], confirmed["lost by the hierarchy"]) > 100


@pytest.mark.slow
@pytest.mark.parametrize("runs", ["none", "king", "any"])
def test_no_winnable_open_endgame_is_called_lost(runs):
    confirmed = check_endgames(f"open {runs}", 1200, runs=runs, face_up="all")
    assert min(confirmed["won"], confirmed["lost"]) > 100
    assert confirmed["won"] + confirmed["lost"] > 0.7 * 1200
    assert runs == "any" or min(confirmed["lost when relaxed"], confirmed["lost by the hierarchy"])


@pytest.mark.parametrize("runs", ["none", "king", "any"])
def test_no_open_dead_end_can_be_won(runs):
    rng, confirmed = random.Random(runs), 0
    for _ in range(150):
        *_, end = islice(play_carelessly(endgame(rng, runs=runs, face_up="all")), 60)
        if dead_end(end):
            plainly = search_plainly(end)
            assert plainly != WON, end
            confirmed += plainly == LOST
    assert confirmed > 20


def with_rules(position, **changes):
    return replace(position, rules=replace(position.rules, **changes))


# Wins that random endgames seldom hold, each lost if a pruning rule is stretched as its name says.
NARROW_WINS = {
    "cards that were dealt as a run leave one at a time": lay_out(
        "QS KC QD QC",
        "QH TC KS KD",
        "TD JC TS",
        "JD TH KH",
        rules={"decks": 1, "columns": 4, "face_up": "all"},
        home="9C 9S 9H 9D",
        waste="JS JH",
        pass_number=3,
    ),
    "the relaxation holds a king's run on its face-down cards": lay_out(
        "9D | 6C",
        "6D | JD",
        "8D | KC QD JC TD",
        "QC | 9C",
        "7C | 7D",
        rules={"decks": 1, "columns": 5, "draw": 3},
        stock="TC KD KH 8C",
        home="5C KS QH 5D",
        pass_number=2,
    ),
    "a fetch may not hold unused cards of two ranks": lay_out(
        "JH KD TD | 9D",
        "TS 9S | TH",
        "QD JD | KS",
        "QH 9H | JS",
        rules={"decks": 1, "columns": 4, "draw": [3, 2, 1], "passes": 4},
        stock="QS",
        waste="KH",
        home="KC 8S 8H 8D",
        pass_number=3,
    ),
    "safe or eager moves ignore that ranks wrap": with_rules(
        lay_out(
            "QD JS",
            "QS | JC",
            "TH | QH",
            "TD | QC",
            game="canfield",
            rules={"draw": 2, "spaces": "king", "take_back": True},
            stock="JH JD",
            home="TC TS 9H 9D",
            base="K",
        ),
        reserve=0,
    ),
}


@pytest.mark.parametrize("position", NARROW_WINS.values(), ids=NARROW_WINS)
def test_a_narrow_win_is_found(position):
    for outcome, proof in map(run, exact_searches(position)):
        assert outcome == WON and wins(position, proof)
    assert all(prove(packed)[0] == WON for packed in relaxations(position))


def near_misses(game, number):
    """Positions that can only just be won: the start of the last win left by careless play."""
    played = list(islice(play_carelessly(Game.deal(game, number).position), 0, 300, 15))
    for position in reversed(played):
        packed = pack(position)
        beam = Beam(packed, weights_for(position.rules), 16)
        if beam.run(10**9) == WON:
            line = [after for _, after in unpack(position, shorten(packed, beam.line()))]
            return [position, *line[3:40:4]]
    return []


@pytest.mark.parametrize(
    "game", ["harp", "harp-strict", "harp-rush", "steps", "klondike-3", *OPEN_OR_ONE_PASS]
)
def test_no_winnable_middle_game_is_called_lost(game):
    positions = [position for number in range(1, 13) for position in near_misses(game, number)]
    outcomes = Counter(prove(packed, 5000)[0] for p in positions for packed in relaxations(p))
    outcomes += Counter(run(proof, 8000)[0] for p in positions for proof in exact_searches(p))
    assert not outcomes[LOST]
    # Only the searches that ended count: one that ran out of nodes has shown nothing.
    assert outcomes[WON] > 25


def test_a_proof_stops_at_its_memory_without_a_verdict():
    packed = pack(Game.deal("harp", 191).position)
    assert prove(packed, 200_000)[0] == SEARCHING
    assert prove(packed, 200_000, memory=300_000)[0] == FAILED
