"""What a move of a card does, and what it is for."""

from .questions import (
    buries,
    comes_back,
    down,
    face_up,
    first_use,
    goes_up,
    lifts,
    may_be_needed,
    places,
)
from .said import claim


@claim("deed", "Move the {card} up")
def sends_up(said, card):
    return said.move.card == card and said.after.cards_home > said.position.cards_home


@claim("deed", "Move the {card} up for now")
def parks(said, card):
    return sends_up(said, card) and comes_back(said)


@claim("deed", "Bring the {card} back to {column}")
def fetches(said, card, column):
    return said.after.cards_home < said.position.cards_home and _lands(said, card, column)


@claim("deed", "Move the {card} to {column}")
def moves_to(said, card, column):
    return _lands(said, card, column) == (card,)


def _lands(said, card, column):
    """The cards that the move adds to a column, if `card` leads them."""
    added = said.after.pile(column)[len(said.position.pile(column)) :]
    return added if added[:1] == (card,) and (len(added) > 1) == ("its run" in said.reason) else ()


@claim("deed", "Move the {card}(?: and its run)? into empty {column}")
def fills_a_space(said, card, column):
    return _lands(said, card, column) and not said.position.pile(column)


@claim("deed", "Put the {card}(?: and its run)? on {column}")
def builds(said, card, column):
    return _lands(said, card, column) and said.position.pile(column)


@claim("deed", "Put the {card}(?: and its run)? on the king's run in {column}")
def builds_on_a_king(said, card, column):
    return builds(said, card, column) and face_up(said.position, column)[0][0] == "K"


@claim("why", "That turns over a card in {column}")
def turns_a_card(said, column):
    return down(said.after, column) < down(said.position, column)


def _bares(before, after, card, column):
    """Whether a move takes the whole of the column's run off the card."""
    under = before.under_runs[int(column) - 1]
    return (
        under > 0
        and after.pile(column) == before.pile(column)[:under]
        and after.pile(column)[-1] == card
    )


@claim("why", "That uncovers the {card} in {column}")
def uncovers(said, card, column):
    return _bares(said.position, said.after, card, column)


@claim("why", "No other card needs it")
def no_card_needs_it(said):
    return goes_up(said.move) and not may_be_needed(said.position, said.move.card)


# What it is for. A later gain must be out of reach now, and must need this move.


@claim("why", "That is a step towards turning over a card in {column}")
def on_the_way_to_turning(said, column):
    def turns(before, after):
        return down(after, column) < down(before, column)

    now = any(turns(said.position, said.position.after(move)) for move in said.legal)
    return not now and any(turns(before, after) for before, _, after, _ in said.needing_it())


@claim("why", "That is a step towards uncovering the {card} in {column}")
def on_the_way_to_uncovering(said, card, column):
    start = said.position
    now = any(_bares(start, start.after(move), card, column) for move in said.legal)
    return not now and any(_bares(b, after, card, column) for b, _, after, _ in said.needing_it())


@claim("why", "That is a step towards emptying {column}")
def on_the_way_to_emptying(said, column):
    now = (said.position, *map(said.position.after, said.legal))
    return all(position.pile(column) for position in now) and any(
        move.source == column and not after.pile(column) for _, move, after, _ in said.needing_it()
    )


@claim("why", "That helps you play the {card} (?:from the waste|from the reserve|when you draw it)")
def so_that_it_can_be_played(said, card):
    source = "r" if "reserve" in said.reason else "w"
    for before, move, _, without in said.needing_it():
        if move[:2] == (card, source) and not places(without, card):
            start = said.position
            drawn = (before.stock, before.pass_number) != (start.stock, start.pass_number)
            timely = source == "r" or drawn == ("you draw it" in said.reason)
            return timely and not places(start, card)
    return False


@claim("why", "That helps you empty a column for the {card}")
def makes_a_space(said, card):
    return all(said.position.columns) and any(
        move.card == card and move.target.isdigit() and not before.pile(move.target)
        for before, move, _, without in said.needing_it()
        if all(without.columns)
    )


@claim("why", "That turns over the next card of the reserve")
def turns_the_reserve(said):
    return 0 < len(said.after.reserve) < len(said.position.reserve)


@claim("why", "That uses up the reserve")
def uses_up_the_reserve(said):
    return said.position.reserve and not said.after.reserve


@claim("why", "The reserve refills the column that it leaves")
def reserve_refills(said):
    return said.after.pile(said.move.source) == said.position.reserve[-1:] != ()


@claim("why", "That empties {column}")
def empties(said, column):
    return said.position.pile(column) and not said.after.pile(column)


@claim("why", "That frees the {card}")
def frees(said, card):
    column = said.move.source
    return said.after.pile(column)[-1] == card and card in face_up(said.position, column)[:-1]


@claim("why", "That frees the {card} to take the {card}")
def frees_to_take(said, card, guest):
    _, move, _ = first_use(said, said.move.source)
    return frees(said, card) and (move.card, move.target) == (guest, said.move.source)


@claim("why", "That frees the {card} to go up")
def frees_to_go_up(said, card):
    _, move, _ = first_use(said, said.move.source)
    return frees(said, card) and move.card == card and goes_up(move)


@claim("why", "That frees the {card} to move to {column}")
def frees_to_move(said, card, column):
    _, move, _ = first_use(said, said.move.source)
    return frees(said, card) and move == (card, said.move.source, column)


@claim("why", "That uncovers the {card} in the waste")
def uncovers_in_the_waste(said, card):
    return said.after.waste == said.position.waste[:-1] and first_use(said, "w")[1].card == card


def _leaves_the_waste(said):
    return len(said.after.waste) < len(said.position.waste)


@claim("why", "That gets it out of the waste, and no column grows")
def lengthens_no_column(said):
    return _leaves_the_waste(said) and said.after.columns == said.position.columns


@claim("why", "That starts a run with no face-down card under it")
def starts_a_run(said):
    return said.after.pile(said.move.target) == (said.move.card,) and not goes_up(said.move)


@claim("why", "It covers no face-down card there")
def covers_nothing(said):
    return said.move.target.isdigit() and not down(said.after, said.move.target)


@claim("why", "The run there can still move as one")
def run_still_moves(said):
    return said.move.target.isdigit() and lifts(said.after, said.move.target)


@claim("why", "It covers only {count} face-down cards? there")
def covers_few(said, count):
    return said.move.target.isdigit() and down(said.after, said.move.target) == count <= 3


@claim("why", "That gets it out of the waste, but buries {count} face-down cards? deeper")
def buries_deeper(said, count):
    harmful = buries(said.position, said.move)
    return _leaves_the_waste(said) and harmful and down(said.after, said.move.target) == count


@claim("why", "Then the {card} under it can come back too")
def uncovers_a_foundation(said, card):
    home = said.move.source
    return said.after.pile(home)[-1] == card and first_use(said, home)[1][:2] == (card, home)


@claim("why", "Then the {card} can go on it")
def takes_a_card(said, card):
    _, move, _ = first_use(said, said.move.target)
    return (move.card, move.target) == (card, said.move.target)


@claim("why", "That makes room on its foundation for the {card}")
def makes_room_at_home(said, card):
    _, move, _ = first_use(said, said.move.source)
    return (move.card, move.target) == (card, said.move.source) and goes_up(move)


@claim("why", "That empties a foundation")
def empties_a_foundation(said):
    return said.after.foundations.count(()) > said.position.foundations.count(())


@claim("why", "Then a {kind} can go on it")
def offers_a_place(said, cards):
    return all(said.move.target in places(said.after, card) for card in cards)


@claim("why", "That gets it out of the waste")
def leaves_the_waste(said):
    return len(said.after.waste) == len(said.position.waste) - 1
