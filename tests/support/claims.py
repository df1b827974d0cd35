"""Reads a reason or an aside as text, and tests each of its claims against the engine.

It shares no code with `advice/`. A claim about now is tested on the real position, by playing
moves. A claim about later is tested on the line that the adviser has in mind, which is played out
here on the real cards. A sentence that matches no pattern is a fault, and so is one with no reason.
"""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from harp_solitaire import DRAW, REDEAL, IllegalMoveError, Move, Position
from harp_solitaire.engine.cards import DECK

_FIELDS = {
    "card": r"((?:10|[2-9AJQK])[♣♠♥♦])",
    "column": r"column (\d+)",
    "count": r"(\d+)",
    "kind": r"((?:red|black) (?:ace|jack|queen|king|\d+))",
}
CLAIMS = {"deed": [], "why": [], "stock": [], "why draw": [], "whole": [], "aside": []}


@dataclass
class Said:
    """What was advised in a position. `then` is the hint that came next, if one was asked for."""

    position: Position
    line: list
    reason: str
    aside: str | None = None
    then: "Said | None" = None

    @property
    def move(self):
        return self.line[0] if self.line else None

    @cached_property
    def after(self):
        return self.position.after(self.move)

    @cached_property
    def legal(self):
        return [move for move in self.position.legal_moves() if move.card]

    def steps(self):
        """Each later move of the line, between the positions before and after it."""
        before = self.after
        for move in self.line[1:]:
            yield before, move, (before := before.after(move))

    def needing_it(self):
        """The steps that fail if the first move is left out, each with the table as it is then."""
        without = self.position
        for before, move, after in self.steps():
            if loose := attempt(without, move):
                without = loose
            else:
                yield before, move, after, without


def claim(part, template):
    """Registers the test of a clause. Its fields, such as {card}, become the test's arguments."""
    fields = re.findall(r"{(\w+)}", template)
    pattern = re.compile(template.format(**_FIELDS))

    def register(test):
        CLAIMS[part].append((pattern, fields, test))
        return test

    return register


def judge(said):
    """Each claim made, as its kind and whether it holds."""
    found = _judge_reason(said)
    if said.aside is not None:
        found += _judge_clause("aside", said.aside, said)
    if said.then and said.move and said.move.card:
        back = said.then.move and attempt(said.after, said.then.move) == said.position
        found.append(("is not undone next", not back))
    return found


def _judge_reason(said):
    text = said.reason
    if whole := _judge_clause("whole", text, said, optional=True):
        return whole
    for first, mark, second in (("stock", ": ", "why draw"), ("deed", ", ", "why")):
        what, _, why = text.removesuffix(".").partition(mark)
        if text.endswith(".") and (found := _judge_clause(first, what, said, optional=True)):
            return found + (_judge_clause(second, why, said) if why else [("no reason", False)])
    return [("cannot be read", False)]


def _judge_clause(part, text, said, optional=False):
    for pattern, fields, test in CLAIMS[part]:
        if found := pattern.fullmatch(text):
            values = [_value(*pair) for pair in zip(fields, found.groups(), strict=True)]
            plurals = re.findall(r"\b(\d+) (?:face-down )?(?:card|draw)(s?)\b", text)
            try:
                holds = test(said, *values) and all((n == "1") != bool(s) for n, s in plurals)
            except (IllegalMoveError, LookupError, StopIteration):
                holds = False  # It speaks of a card or a move that is not there.
            return [(test.__name__.replace("_", " "), bool(holds))]
    return [] if optional else [("cannot be read", False)]


def _value(field, text):
    if field == "card":
        return text[:-1].replace("10", "T") + "CSHD"["♣♠♥♦".index(text[-1])]
    if field == "kind":
        colour, rank = text.split()
        rank = "T" if rank == "10" else rank[0].upper()
        return [rank + suit for suit in ("HD" if colour == "red" else "CS")]
    return int(text) if field == "count" else text


# Questions for the engine.


def attempt(position, move):
    """The position after a move, on whichever foundation serves, or None if it is illegal."""
    piles = ("f" if pile[0] == "f" else pile for pile in move[1:])
    try:
        return position.after(Move(move.card, *piles))
    except IllegalMoveError:
        return None


def goes_up(move):
    return move.target[0] == "f"


def down(position, column):
    return position.face_down[int(column) - 1]


def face_up(position, column):
    return position.pile(column)[down(position, column) :]


def turned(before, after):
    return sum(after.face_down) < sum(before.face_down)


def places(position, card):
    """Where the card could go, if it lay on the waste."""
    held = replace(position, waste=(card,))
    return [move.target for move in held.legal_moves() if move.card and move.source == "w"]


def holds(position, host, card):
    """Whether a column that ends in `host` takes the card."""
    columns = ((host,),) * len(position.columns)
    return "1" in places(replace(position, columns=columns, face_down=(0,) * len(columns)), card)


def lifts(position, column):
    """Whether all the column's face-up cards could move together, given somewhere to go."""
    run, others = face_up(position, column), len(position.columns) - 2
    hosts = [(host,) for host in DECK if host in position.rules.builds_on(run[0])]
    columns = (run, hosts[0] if hosts else (), *[()] * others)
    table = replace(position, columns=columns, face_down=(0,) * len(columns))
    return attempt(table, Move(run[0], "1", "2")) is not None


def buries(position, move):
    if not move.target.isdigit() or not down(position, move.target):
        return False
    return not lifts(position.after(move), move.target)


def may_be_needed(position, card):
    home = list(chain(*position.foundations))
    left = (other for other in DECK if home.count(other) < position.rules.decks)
    return any(card in position.rules.builds_on(other) for other in left)


def first_use(said, pile):
    """The next step that takes from a pile or puts on it."""
    return next(step for step in said.steps() if pile in step[1][1:])


def comes_back(said):
    return any(move[:2] == (said.move.card, said.move.target) for _, move, _ in said.steps())


# Whole sentences.


@claim("whole", r"Sends the {card} up to win the game\.")
def wins(said, card):
    return said.move.card == card and said.after.won


@claim("whole", r"Clears {column} to turn a card\.")
def turns_a_card(said, column):
    return down(said.after, column) < down(said.position, column)


@claim("whole", r"Sends the {card} up: no card needs it to build on\.")
def no_card_needs_it(said, card):
    return sends_up(said, card) and not may_be_needed(said.position, card)


@claim("whole", r"The game is won\.")
def is_won(said):
    return said.position.won and not said.move


@claim("whole", r"No progress is possible: no card can move\.")
def nothing_moves(said):
    return not said.move and not said.position.won and not said.position.legal_moves()


@claim("whole", r"No progress is possible: cards can only go round in circles\.")
def only_circles(said):
    def left(position):
        return sum(position.face_down) + len(position.reserve + position.stock + position.waste)

    start, rules = said.position, said.position.rules
    queue, seen = [start], set()
    for position in queue:
        if left(position) < left(start) or position.cards_home > start.cards_home:
            return False
        for after in map(position.after, position.legal_moves()):
            # With no limit, passes are alike once the draw stops changing.
            lap = after.pass_number if rules.passes else min(after.pass_number, len(rules.draw))
            columns = sorted(zip(after.columns, after.face_down, strict=True))
            if (key := (*columns, *sorted(after.foundations), len(after.stock), lap)) not in seen:
                seen.add(key)
                queue.append(after)
    return not said.move and len(queue) > 1


@claim("whole", r"The coach sees no way forward, though it has not proved there is none\.")
def gives_up(said):
    return not said.move and not said.position.won


# What a move of a card does.


@claim("deed", "Sends the {card} up")
def sends_up(said, card):
    return said.move.card == card and said.after.cards_home > said.position.cards_home


@claim("deed", "Parks the {card} on a foundation")
def parks(said, card):
    return sends_up(said, card) and comes_back(said)


@claim("deed", "Fetches the {card} back to {column}")
def fetches(said, card, column):
    return said.after.cards_home < said.position.cards_home and _lands(said, card, column)


def _lands(said, card, column):
    """The cards that the move adds to a column, if `card` leads them."""
    added = said.after.pile(column)[len(said.position.pile(column)) :]
    return added if added[:1] == (card,) and (len(added) > 1) == ("its run" in said.reason) else ()


@claim("deed", "Moves the {card}(?: and its run)? into the space in {column}")
def fills_a_space(said, card, column):
    return _lands(said, card, column) and not said.position.pile(column)


@claim("deed", "Builds the {card}(?: and its run)? on {column}")
def builds(said, card, column):
    return _lands(said, card, column) and said.position.pile(column)


@claim("deed", "Builds the {card}(?: and its run)? on the king's run in {column}")
def builds_on_a_king(said, card, column):
    return builds(said, card, column) and face_up(said.position, column)[0][0] == "K"


# What it is for. A later gain must be out of reach now, and must need this move.


@claim("why", "on the way to turning a card in {column}")
def on_the_way_to_turning(said, column):
    def turns(before, after):
        return down(after, column) < down(before, column)

    now = any(turns(said.position, said.position.after(move)) for move in said.legal)
    return not now and any(turns(before, after) for before, _, after, _ in said.needing_it())


@claim("why", "on the way to emptying {column}")
def on_the_way_to_emptying(said, column):
    now = (said.position, *map(said.position.after, said.legal))
    return all(position.pile(column) for position in now) and any(
        move.source == column and not after.pile(column) for _, move, after, _ in said.needing_it()
    )


@claim(
    "why", "so that the {card} can be played (?:from the waste|from the reserve|when it is drawn)"
)
def so_that_it_can_be_played(said, card):
    source = "r" if "reserve" in said.reason else "w"
    for before, move, _, without in said.needing_it():
        if move[:2] == (card, source) and not places(without, card):
            start = said.position
            drawn = (before.stock, before.pass_number) != (start.stock, start.pass_number)
            timely = source == "r" or drawn == ("drawn" in said.reason)
            return timely and not places(start, card)
    return False


@claim("why", "to make a space for the {card}")
def makes_a_space(said, card):
    return all(said.position.columns) and any(
        move.card == card and move.target.isdigit() and not before.pile(move.target)
        for before, move, _, without in said.needing_it()
        if all(without.columns)
    )


@claim("why", "to turn the next card of the reserve")
def turns_the_reserve(said):
    return 0 < len(said.after.reserve) < len(said.position.reserve)


@claim("why", "which uses up the reserve")
def uses_up_the_reserve(said):
    return said.position.reserve and not said.after.reserve


@claim("why", "so that the reserve refills its column")
def reserve_refills(said):
    return said.after.pile(said.move.source) == said.position.reserve[-1:] != ()


@claim("why", "which empties {column}")
def empties(said, column):
    return said.position.pile(column) and not said.after.pile(column)


@claim("why", "which frees the {card}")
def frees(said, card):
    column = said.move.source
    return said.after.pile(column)[-1] == card and card in face_up(said.position, column)[:-1]


@claim("why", "which frees the {card} to take the {card}")
def frees_to_take(said, card, guest):
    _, move, _ = first_use(said, said.move.source)
    return frees(said, card) and (move.card, move.target) == (guest, said.move.source)


@claim("why", "which frees the {card} to go up")
def frees_to_go_up(said, card):
    _, move, _ = first_use(said, said.move.source)
    return frees(said, card) and move.card == card and goes_up(move)


@claim("why", "which frees the {card} to move to {column}")
def frees_to_move(said, card, column):
    _, move, _ = first_use(said, said.move.source)
    return frees(said, card) and move == (card, said.move.source, column)


@claim("why", "which uncovers the {card} in the waste")
def uncovers_in_the_waste(said, card):
    return said.after.waste == said.position.waste[:-1] and first_use(said, "w")[1].card == card


def _leaves_the_waste(said):
    return len(said.after.waste) < len(said.position.waste)


@claim("why", "to get it out of the waste without lengthening a column")
def lengthens_no_column(said):
    return _leaves_the_waste(said) and said.after.columns == said.position.columns


@claim("why", "to start a run that covers no face-down card")
def starts_a_run(said):
    return said.after.pile(said.move.target) == (said.move.card,) and not goes_up(said.move)


@claim("why", "where it covers no face-down card")
def covers_nothing(said):
    return said.move.target.isdigit() and not down(said.after, said.move.target)


@claim("why", "where the run can still move whole")
def run_still_moves(said):
    return said.move.target.isdigit() and lifts(said.after, said.move.target)


@claim("why", "a working column with only {count} cards? face down")
def working_column(said, count):
    return said.move.target.isdigit() and down(said.after, said.move.target) == count <= 3


@claim("why", "to get it out of the waste, though it buries {count} face-down cards? deeper")
def buries_deeper(said, count):
    harmful = buries(said.position, said.move)
    return _leaves_the_waste(said) and harmful and down(said.after, said.move.target) == count


@claim("why", "so that the {card} under it can come back too")
def uncovers_a_foundation(said, card):
    home = said.move.source
    return said.after.pile(home)[-1] == card and first_use(said, home)[1][:2] == (card, home)


@claim("why", "to take the {card}")
def takes_a_card(said, card):
    _, move, _ = first_use(said, said.move.target)
    return (move.card, move.target) == (card, said.move.target)


@claim("why", "to make room on its foundation for the {card}")
def makes_room_at_home(said, card):
    _, move, _ = first_use(said, said.move.source)
    return (move.card, move.target) == (card, said.move.source) and goes_up(move)


@claim("why", "which empties a foundation")
def empties_a_foundation(said):
    return said.after.foundations.count(()) > said.position.foundations.count(())


@claim("why", "where a {kind} can be built on it")
def offers_a_place(said, cards):
    return all(said.move.target in places(said.after, card) for card in cards)


# Draws and redeals.


@claim("stock", "Draw(?: first)?")
def draws(said):
    return said.move == DRAW


@claim("stock", "Turn the waste over(?: for the last pass)?(?: first)?")
def redeals(said):
    return said.move == REDEAL and said.after.last_pass == ("last pass" in said.reason)


@claim("why draw", "the {card} comes in {count} draws?, and can go to {column}")
def comes_in_so_many_draws(said, card, count, target):
    position = said.position
    for _ in range(count):
        position = (position if position.stock else position.after(REDEAL)).after(DRAW)
    if not attempt(position, Move(card, "w", target)):
        return False
    if not said.then:
        return True
    # The next hint keeps the promise: it plays the card there, or counts on towards it.
    if said.after == position:
        return attempt(position, said.then.move) == attempt(position, Move(card, "w", target))
    left = count - (said.move == DRAW)
    promise = said.reason.partition(": ")[2]
    counted = (re.sub(r"in \d+ draws?", when, promise) for when in _spellings(left))
    return said.then.reason.partition(": ")[2] in counted


def _spellings(count):
    return ["next", "in 1 draw"] if count == 1 else [f"in {count} draws"]


@claim("why draw", "the {card} comes in {count} draws?, and can go up")
def comes_in_so_many_draws_to_go_up(said, card, count):
    return comes_in_so_many_draws(said, card, count, "f")


@claim("why draw", "the {card} comes next, and can go to {column}")
def comes_next(said, card, column):
    return said.move == DRAW and comes_in_so_many_draws(said, card, 1, column)


@claim("why draw", "the {card} comes next, and can go up")
def comes_next_to_go_up(said, card):
    return comes_next(said, card, "f")


@claim("why draw", "no card on the table can move")
def no_card_can_move(said):
    return not said.legal


@claim("why draw", "the {card} can still move and turn a card after")
def can_still_turn_a_card(said, card):
    moves = (move for move in said.after.legal_moves() if move.card == card)
    return any(turned(said.after, said.after.after(move)) for move in moves)


@claim("why draw", "no move in the columns turns a card right now")
def no_move_turns_a_card(said):
    position = said.position
    turning = any(turned(position, position.after(move)) for move in said.legal)
    return any(position.face_down) and not turning


@claim("why draw", "the {card} can still leave the reserve after")
def can_still_leave_the_reserve(said, card):
    return any(move[:2] == (card, "r") for move in said.after.legal_moves())


@claim("why draw", "the {card} in the reserve has nowhere to go")
def reserve_is_stuck(said, card):
    return said.position.reserve[-1] == card and not places(said.position, card)


@claim("why draw", "nothing on the table is left to uncover")
def nothing_to_uncover(said):
    return not any(said.position.face_down) and not said.position.reserve


# Asides. The move warned of is legal, the next hint does not make it, and this one is not as bad.


def _passed_over(said, card, target):
    def meant(move):
        return move.card == card and (goes_up(move) if target == "f" else move.target == target)

    hinted = [said.move, said.then and said.then.move]
    return [] if any(move and meant(move) for move in hinted) else list(filter(meant, said.legal))


def _would_bury(said, card, column, count):
    moves = _passed_over(said, card, column)
    harmful = any(buries(said.position, move) for move in moves)
    return harmful and down(said.position, column) == count and not buries(said.position, said.move)


@claim(
    "aside", r"The {card} fits {column}, but would pin the {card} over {count} face-down cards?\."
)
def would_pin(said, card, column, pinned, count):
    return face_up(said.position, column) == (pinned,) and _would_bury(said, card, column, count)


@claim(
    "aside",
    r"The {card} fits {column}, but would add to a run that cannot move, "
    r"over {count} face-down cards?\.",
)
def would_add_to_a_fixed_run(said, card, column, count):
    return not lifts(said.position, column) and _would_bury(said, card, column, count)


@claim("aside", r"The {card} could go up, but the {card} is to be built on it\.")
def is_to_be_built_on(said, card, guest):
    columns = {move.source for move in _passed_over(said, card, "f")}
    steps = chain([(said.position, said.move, said.after)], said.steps())
    return any(
        move.card == guest and move.target in columns and before.pile(move.target)[-1:] == (card,)
        for before, move, _ in steps
    )


@claim("aside", r"The {card} could go up, but a {kind} may need it to build on\.")
def may_need_it(said, card, guests):
    position = said.position
    home = list(chain(*position.foundations))
    waiting = [guest for guest in guests if home.count(guest) < position.rules.decks]
    as_bad = goes_up(said.move) and may_be_needed(position, said.move.card)
    needed = any(holds(position, card, guest) for guest in waiting)
    return _passed_over(said, card, "f") and needed and not as_bad
