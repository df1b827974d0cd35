"""Why a hint goes against a habit. Which habit it names is tested in test_departures.py."""

from harp_solitaire import advice
from harp_solitaire.engine.position_queries import on_any_foundation
from harp_solitaire.habits.lessons import Lessons

from .questions import attempt, down, face_up, first_use, lifts, places, turned
from .said import claim


def because(why):
    return claim("departure", why)


@because("The {card} will go on the {card}")
def takes_another(said, guest, card):
    before, move, _ = first_use(said, said.move.target)
    return said.move.card == card == before.pile(move.target)[-1] and move.card == guest


@because("The {card} is to move on again")
def moves_on(said, card):
    return said.move.card == card and first_use(said, said.move.target)[1][:2] == said.move[::2]


@because("The {card} in the waste can then be played too")
def uncovers(said, card):
    return said.after.waste[-1] == card == first_use(said, "w")[1].card


@because("This is the last pass, so the {card} would not come round again")
def last_pass(said, card):
    return said.position.last_pass and said.move[:2] == (card, "w")


@because("The {card} can go up once two cards, at most, have gone before it")
def nearly_home(said, card):
    below = "A23456789TJQK".split(card[0])[0][-3:]
    tops = {pile[-1] for pile in said.position.foundations if pile}
    return said.move.card == card and (len(below) < 3 or any(r + card[1] in tops for r in below))


@because("Column {count} has no face-down card to cover")
def nothing_down(said, column):
    return said.move.target == str(column) and not down(said.position, column)


@because("The run in {column} is stuck already")
def stuck_already(said, column):
    return said.move.target == column and not lifts(said.position, column)


@because("It covers the {card}, which has nowhere to go anyway")
def no_place_anyway(said, card):
    return face_up(said.position, said.move.target) == (card,) and not places(said.position, card)


@because("The move turns over a card in {column} now, while it can")
def turns(said, column):
    return said.move.source == column and turned(said.position, said.after)


@because("Moving the {card} would leave no place for the {card}, which is coming")
def would_block(said, card, coming):
    wanted, table = next(move for move in said.line if move.card), said.position
    for move in (instead := _breach(said).instead):
        table = table.after(move)
    return wanted[:2] == (coming, "w") and instead[-1].card == card and not places(table, coming)


@because(
    "The {card} can still move "
    "(?:later, and waiting keeps the choice open|after you have seen the next card)"
)
def can_wait(said, card):
    moves = [move for move in said.legal if move.source != "w" and move.card == card]
    return not said.move.card and moves and all(attempt(said.after, move) for move in moves)


@because("The {card} comes round again, and leaving it keeps the table open for other cards")
def comes_round(said, card):
    return not said.move.card and said.position.waste[-1] == card and not said.position.last_pass


@because("The {card} is to be played later, when it is on top again")
def reached_again(said, card):
    return said.position.waste[-1] == card and any(move[:2] == (card, "w") for move in said.line)


@because("The coach wins about as often either way")
def about_the_same(said):
    hinted, taught = _compared(said)
    return abs(hinted.chance - taught.chance) <= max(hinted.noise, taught.noise) + 1e-9


@because("The coach wins {count}% this way, and {count}% by following the tip")
def by_the_chances(said, *points):
    return points == tuple(round(100 * option.chance) for option in _compared(said))


def _breach(said):
    return Lessons(said.position.view).breaches(said.move)[0]


def _compared(said):
    """Hint's list has the same two chances."""
    listed = {
        on_any_foundation(each.move): each for each in advice.options(said.game or said.position)
    }
    taught = _breach(said).instead or [move for move in listed if not move.card]
    return listed[on_any_foundation(said.move)], listed[taught[0]]
