"""Between the engine's positions and moves, and their packed forms (see `layout`)."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ..engine import DRAW, HIDDEN, REDEAL, Move, Position
from ..engine.cards import DECK, RANKS, SUITS, Card, Pile
from ..engine.table import Table
from . import layout as at
from .buffers import Array, words, zeros


class Packed(NamedTuple):
    deal: Array
    state: Array

    def eager(self) -> "Packed":
        """A copy in which cards go home eagerly (see `solver.pruning`), if the rules allow it."""
        deal = words(self.deal)
        deal[at.EAGER] = deal[at.TAKE_BACK] and not deal[at.WRAP]
        return Packed(deal, self.state)

    @property
    def max_moves(self) -> int:
        """Room enough for what `generate_moves` writes, in any state of this deal."""
        decks, columns = int(self.deal[at.DECKS]), int(self.deal[at.COLUMNS])
        passes = int(self.deal[at.STEADY_PASS]) + 2
        return 52 * decks * (columns + 1) * passes


@cache
def card_codes(base_rank: str) -> dict[Card, int]:
    base = RANKS.index(base_rank)
    codes = {c: (RANKS.index(c[0]) - base) % 13 * 4 + SUITS.index(c[1]) for c in DECK}
    return codes | {HIDDEN: at.BLANK}


def pack(table: Table, *, prune: bool = True, under_runs: Iterable[int] | None = None) -> Packed:
    """Pack a position, or a view, whose unseen cards become blanks.

    `under_runs` packs more of each column as face down than is under its run.
    """
    rules, codes = table.rules, card_codes(table.base_rank)
    deal = zeros(at.DEAL_SIZE)
    spots = 0

    def lay(pile: Pile) -> int:
        """Give each card of a pile a spot, and return the top one."""
        nonlocal spots
        for height, card in enumerate(pile, 1):
            spots += 1
            deal[at.SPOT_CARD + spots] = codes[card]
            deal[at.SPOT_HEIGHT + spots] = height
            deal[at.SPOT_BELOW + spots] = spots - 1 if height > 1 else 0
            if rules.is_open and height > 1 and pile[height - 2] in rules.builds_on(card):
                deal[at.SPOT_RUN + spots] = deal[at.SPOT_RUN + spots - 1] + 1
        return spots if pile else 0

    columns = []
    for pile, down in zip(table.columns, under_runs or table.under_runs, strict=True):
        if len(pile) - down > at.LONGEST_RUN:
            down = len(pile) - at.LONGEST_RUN
            deal[at.INEXACT] = 1
        columns.append(_column([codes[card] for card in pile[down:]], lay(pile[:down])))

    homes = [0] * rules.decks
    for pile in table.foundations:
        for card in pile:
            bit = 1 << codes[card]
            homes[sum(1 for home in homes if home & bit)] |= bit

    talon = table.waste + table.stock
    slots: list[int] = []
    for start in range(0, len(talon), at.SLOTS_PER_WORD):
        part = [codes[card] for card in talon[start : start + at.SLOTS_PER_WORD]]
        first = at.TALON_CARD + 64 * len(slots)
        deal[first : first + len(part)] = words(part)
        slots.append((1 << len(part)) - 1)

    counts = len(table.waste) | lay(table.reserve) << at.RESERVE_SHIFT
    state = [counts | len(talon) << at.TALON_SHIFT, *homes, *columns, *slots]
    deal[at.SIZE] = len(state)
    _write_rules(deal, table, prune)
    return Packed(deal, words(state))


def _column(run: list[int], spot: int) -> int:
    if not run:
        return 0
    suits = sum((card & 1) << depth for depth, card in enumerate(reversed(run)))
    return (
        run[-1]
        | len(run) << at.LENGTH_SHIFT
        | spot << at.SPOT_SHIFT
        | run[0] << at.HEAD_SHIFT
        | suits << at.SUITS_SHIFT
    )


def _write_rules(deal: Array, table: Table, prune: bool) -> None:
    rules, codes = table.rules, card_codes(table.base_rank)
    draws = rules.draw[table.pass_number - 1 :] or rules.draw[-1:]
    deal[at.COLUMNS] = rules.columns
    deal[at.DECKS] = rules.decks
    deal[at.FIRST_COLUMN] = at.HOME + rules.decks
    deal[at.FIRST_TALON] = at.HOME + rules.decks + rules.columns
    deal[at.RUN_LEADS] = sum(1 << codes[card] for card in DECK if rules.leads_run(card))
    deal[at.SPACE_FILLERS] = sum(1 << codes[card] for card in DECK if rules.fills_space(card))
    deal[at.TAKE_BACK] = rules.take_back
    deal[at.WRAP] = rules.wrap
    deal[at.LAST_PASS] = at.NO_LIMIT if rules.passes is None else rules.passes - table.pass_number
    deal[at.STEADY_PASS] = len(draws) - 1
    deal[at.PRUNE] = prune
    deal[at.OPEN] = rules.is_open
    deal[at.FREE_RUNS] = -1 if prune and rules.runs == "any" else 0  # -1 includes unseen cards.
    deal[at.DRAWS : at.DRAWS + len(draws)] = words(draws)


def unpack(position: Position, line: Iterable[int]) -> Iterator[tuple[Move, Position]]:
    """Play packed moves in the engine, giving each of its moves and the position after it."""
    for packed in line:
        for move in engine_moves(position, int(packed)):
            position = position.after(move)
            yield move, position


def engine_moves(table: Table, move: int) -> list[Move]:
    """What a player does to make one packed move on this table, draws and redeals included."""
    base = RANKS.index(table.base_rank)
    card = RANKS[((move >> 2 & 15) + base) % 13] + SUITS[move & 3]
    source, target = move >> at.SOURCE_SHIFT & 31, move >> at.TARGET_SHIFT & 31
    depth = move >> at.DEPTH_SHIFT & 255
    first = []
    if source == at.TALON:
        first, origin = _draws(table, move >> at.REDEALS_SHIFT, depth + 1), "w"
    elif source == at.RESERVE:
        origin = "r"
    elif source == at.FOUNDATION:
        origin = table.check(Move(card, "f", str(target + 1))).source
    else:
        origin = str(source + 1)
        if depth and target == at.FOUNDATION:
            aside = move >> at.SLOT_SHIFT & 255
            first = [Move(table.columns[source][-depth], origin, str(aside + 1))]
    goal = table.homes_for(card)[0] if target == at.FOUNDATION else str(target + 1)
    return [*first, Move(card, origin, goal)]


def _draws(table: Table, redeals: int, wanted: int) -> list[Move]:
    """The draws and redeals that leave `wanted` cards in the waste, after `redeals` redeals."""
    moves = []
    waste, talon = len(table.waste), len(table.waste) + len(table.stock)
    for ahead in range(redeals + 1):
        end = wanted if ahead == redeals else talon
        moves += [DRAW] * len(range(waste, end, table.rules.draw_in(table.pass_number + ahead)))
        moves += [REDEAL] * (ahead < redeals)
        waste = 0
    return moves
