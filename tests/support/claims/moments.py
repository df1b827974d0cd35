"""Claims about a key moment. For a harm, the line is the one played and `then` is the coach's."""

from itertools import accumulate, takewhile

from harp_solitaire import Position
from harp_solitaire.engine.position import as_position

from .questions import buries, down, face_up, goes_up, holds, lifts, places, turned
from .said import claim


def steps(said):
    tables = list(accumulate(said.line, Position.after, initial=said.position))
    return list(zip(tables, said.line, tables[1:], strict=False))


def from_waste(said):
    return [move.card for move in said.line if move.card and move.source == "w"]


def spaces(position):
    return sum(not column for column in position.columns)


def into_spaces(said):
    return [m.card for before, m, _ in steps(said) if m.target.isdigit() and not before.pile(m[2])]


def passed(said, card, target, others):
    """The coach plays the card there before it draws, and no fewer moves would let it."""

    def fits(position):
        return any(place == target or place[0] == target == "f" for place in places(position, card))

    def onward(position):
        moves = (move for move in position.legal_moves() if move.card and move.source != "w")
        return map(position.after, moves)

    before_drawing = list(takewhile(lambda move: move.card, said.then.line))
    play = next(move for move in before_drawing if move.source == "w")
    reached = {as_position(said.position.view)}
    for _ in range(min(others, 2)):
        if any(map(fits, reached)):
            return False
        reached = {after for position in reached for after in onward(position)}
    return (
        not said.move.card
        and said.position.waste[-1] == play.card == card
        and (goes_up(play) if target == "f" else play.target == target)
        and any(map(fits, reached)) == (others <= 2)
        and others <= before_drawing.index(play)
    )


@claim("harm", r"You passed the {card}, which can go up")
def passed_a_card_that_goes_up(said, card):
    return passed(said, card, "f", 0)


@claim("harm", r"You passed the {card}, which can go up after {count} other moves?")
def passed_a_card_that_goes_up_later(said, card, others):
    return passed(said, card, "f", others)


@claim("harm", r"You passed the {card}, which can go to {column}")
def passed_a_card(said, card, column):
    return passed(said, card, column, 0)


@claim("harm", r"You passed the {card}, which can go to {column} after {count} other moves?")
def passed_a_card_that_needs_moves(said, card, column, others):
    return passed(said, card, column, others)


@claim("harm", r"This is the last pass: it returns only if the cards on it are played")
def never_comes_round(said):
    return said.position.last_pass


@claim("harm", r"It returns in the next pass, or when the cards on it are played")
def comes_round(said):
    position = said.position
    return not position.last_pass and position.rules.draw_in(position.pass_number + 1) == 1


claim("harm", r"That card comes round again in the next pass")(comes_round)


@claim("harm", r"The better way starts with the {card}")
def starts_with(said, card):
    return said.then.move.card == card != said.move.card


@claim("harm", r"There is a better way")
def has_another_way(said):
    return said.then.move != said.move


@claim("gain", r"leaves the {card} in the waste")
def leaves_a_card(said, card):
    return said.position.waste[-1] == card and not from_waste(said)


@claim("harm", r"The next pass may not turn it up")
def may_come_round(said):
    position = said.position
    return not position.last_pass and position.rules.draw_in(position.pass_number + 1) > 1


@claim("harm", r"Taking the {card} changes what the next pass turns up")
def shifts_the_stock(said, card):
    return said.move[:2] == (card, "w") and may_come_round(said) and said.position.stock


@claim(
    "harm",
    r"Taking the {card} changes what the next pass turns up: drawing no longer reaches the {card}",
)
def shifts_a_card_out_of_reach(said, card, other):
    def reaches(position):
        last = position.pass_number + 1
        while position.stock or position.pass_number < last:
            position = position.after("draw" if position.stock else "redeal")
            if position.waste[-1:] == (other,):
                return True
        return False

    return shifts_the_stock(said, card) and reaches(said.position) and not reaches(said.after)


def takes_the_space(said, card):
    return said.move.card == card and (spaces(said.position), spaces(said.after)) == (1, 0)


@claim("harm", r"The {card} takes the only empty column, which the coach keeps open")
def fills_the_open_space(said, card):
    return takes_the_space(said, card) and not into_spaces(said.then)


@claim("harm", r"The {card} takes the only empty column, which the coach gives to the {card}")
def fills_the_wanted_space(said, card, other):
    return takes_the_space(said, card) and card != other == into_spaces(said.then)[0]


@claim(
    "harm",
    r"The {card} pins the {card} over {count} face-down cards? in {column}: "
    r"now the {card} has to find another place first",
)
def pins(said, card, pinned, hidden, column, again):
    lies = face_up(said.after, column) == (pinned, card) and down(said.after, column) == hidden
    return card == again and lies and buries(said.position, said.move)


@claim(
    "harm",
    r"The {card} makes a run of {count} over {count} face-down cards? in {column}, "
    r"and it cannot move as one",
)
def lengthens_a_run(said, card, length, hidden, column):
    lies = len(face_up(said.after, column)) == length and down(said.after, column) == hidden
    return said.move[::2] == (card, column) and lies and buries(said.position, said.move)


@claim("harm", r"The {card} takes the place on the {card} that the {card} needs")
def takes_a_place(said, card, host, other):
    used = any(m.card == other and m.target == said.move.target for m in said.then.line)
    on_host = said.move.card == card and said.position.pile(said.move.target)[-1] == host
    return on_host and used and holds(said.position, host, other)


@claim("harm", r"The {card} covers the {card}, which has to move")
def covers(said, card, other):
    on_it = said.move.card == card and said.position.pile(said.move.target)[-1] == other
    return on_it and any(move[:2] == (other, said.move.target) for move in said.then.line)


@claim("harm", r"The {card} goes up, but the {card} needs it")
def sends_up_a_host(said, card, other):
    used = any(m.card == other and m.target == said.move.source for m in said.then.line)
    return goes_up_now(said, card) and used and holds(said.position, card, other)


@claim("harm", r"The {card} goes up, where nothing builds down on it")
def goes_up_now(said, card):
    return said.move.card == card and goes_up(said.move)


@claim(
    "harm",
    r"The {card} takes the last column for the {card}, "
    r"which lies over {count} face-down cards? in {column}",
)
def takes_the_last_place(said, card, other, hidden, column):
    def hosts(position):
        return [p for p in places(position, other) if p.isdigit()]

    lies = other in face_up(said.after, column) and down(said.after, column) == hidden
    return said.move.card == card and lies and hosts(said.position) and not hosts(said.after)


def ends_with(said, counted):
    return tuple(counted(steps(line)[-1][2]) for line in (said.then, said))


def pinned(end):
    runs = (str(n) for n in range(1, len(end.columns) + 1) if len(face_up(end, str(n))) > 1)
    return sum(down(end, column) for column in runs if not lifts(end, column))


@claim(
    "harm",
    r"The better way ends with {count} face-down cards? pinned, against {count} after the mistake",
)
def pins_fewer(said, *counts):
    return counts == ends_with(said, pinned) and counts[0] < counts[1]


@claim(
    "harm", r"By drawing first, you covered the {card} before the new card could offer it a place"
)
def draws_too_soon(said, card):
    end = steps(said.then)[-1][2]
    shows = turned(said.position, end) or len(end.reserve) < len(said.position.reserve)
    covered = said.after.waste[: len(end.waste)] == end.waste != said.after.waste
    return shows and covered and end.waste[-1] == card


def moves_of(said, card):
    """What the coach's line does with the card that the player moved."""
    if said.move.card != card:
        raise LookupError
    return [move for move in said.then.line if move[:2] == said.move[:2]]


@claim("harm", r"The better way leaves the {card} where it is")
def leaves_it(said, card):
    return not moves_of(said, card)


@claim("harm", r"The better way moves the {card} there too, but later")
def moves_it_later(said, card):
    move = moves_of(said, card)[0]
    alike = move == said.move or (goes_up(move) and goes_up(said.move))
    return alike and move != said.then.move


@claim("harm", r"The better way sends the {card} up instead")
def sends_it_up(said, card):
    return goes_up(moves_of(said, card)[0]) and not goes_up(said.move)


@claim("harm", r"The better way moves the {card} to {column} instead")
def moves_it_elsewhere(said, card, column):
    return moves_of(said, card)[0].target == column != said.move.target


@claim(
    "harm",
    r"The better way ends with {count} cards? on the foundations, "
    r"against {count} after the mistake",
)
def sends_more_up(said, *counts):
    return counts == ends_with(said, lambda end: end.cards_home) and counts[0] > counts[1]


@claim(
    "harm",
    r"The better way ends with {count} cards? in the stock and the waste, "
    r"against {count} after the mistake",
)
def leaves_fewer(said, *counts):
    return counts == ends_with(said, lambda end: len(end.stock + end.waste)) < counts[::-1]


@claim("gain", r"wins?")
def line_wins(said):
    return steps(said)[-1][2].won


@claim("gain", r"plays the {card} from the waste")
def plays_a_card(said, *cards):
    return set(cards) <= set(from_waste(said))


claim("gain", r"plays the {card} and the {card} from the waste")(plays_a_card)
claim("gain", r"plays the {card}, the {card} and the {card} from the waste")(plays_a_card)


@claim("gain", r"plays {count} cards? from the waste")
def plays_cards(said, count):
    return len(from_waste(said)) == count


@claim("gain", r"empties {column}")
def line_empties(said, column):
    return any(before.pile(column) and not after.pile(column) for before, _, after in steps(said))


@claim("gain", r"turns? over a card in {column}")
def line_turns(said, column, passes=0):
    before, _, after = steps(said)[-1]
    then = before.pass_number == said.position.pass_number + passes
    return then and down(after, column) < down(before, column)


@claim("gain", r"turns? over a card in {column} in the next pass")
def line_turns_next_pass(said, column):
    return line_turns(said, column, 1)


claim("gain", r"turns? over a card in {column}, {count} passes later")(line_turns)


@claim("gain", r"turns? over a card of the reserve")
def line_turns_the_reserve(said):
    before, _, after = steps(said)[-1]
    return 0 < len(after.reserve) < len(before.reserve)


@claim("gain", r"comes? to a stop")
def line_stops(said):
    end = steps(said)[-1][2]
    return not end.won and not turned(said.position, end)


@claim("gain", r"draws after {count} moves?")
def draws_later(said, moves):
    return not said.line[-1].card and sum(bool(move.card) for move in said.line) == moves


@claim("gain", r"draws instead")
def draws_at_once(said):
    return draws_later(said, 0)
