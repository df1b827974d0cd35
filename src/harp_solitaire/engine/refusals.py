"""The refusals of a move whose wording depends on the rules or on the pile."""

from ..messages import Message
from .errors import quoted
from .games import GAMES
from .house import house_rules
from .rules import Rules


def run(rules: Rules) -> Message:
    """For a run that may not move."""
    kings_only = rules.runs == "king"
    if house_rules(rules):
        return Message("refusals.run_king_house" if kings_only else "refusals.run_none_house")
    game = GAMES[rules.game].name
    return Message("refusals.run_king" if kings_only else "refusals.run_none", game=game)


def take_back(rules: Rules) -> Message:
    """For a card that may not leave its foundation."""
    if house_rules(rules):
        return Message("refusals.take_back_house")
    return Message("refusals.take_back", game=GAMES[rules.game].name)


def covered(pile: str) -> Message:
    """For a card that is not on top of a pile other than a column."""
    if pile == "w":
        return Message("refusals.covered_waste")
    if pile == "r":
        return Message("refusals.covered_reserve")
    if pile == "stock":
        return Message("refusals.covered_stock")
    return Message("refusals.covered_foundation", number=int(pile[1:]))


def target(pile: str) -> Message:
    """For a pile that takes no cards."""
    if pile == "w":
        return Message("refusals.target_waste")
    return Message("refusals.target_reserve" if pile == "r" else "refusals.target_stock")


def no_pile(pile: str) -> Message:
    """For a pile that this game does not have."""
    if pile.isdecimal():
        return Message("refusals.no_such_column", number=int(pile))
    if pile[:1] == "f" and pile[1:].isdecimal():
        return Message("refusals.no_such_foundation", number=int(pile[1:]))
    if pile == "r":
        return Message("refusals.no_reserve")
    return Message("refusals.no_such_pile", given=quoted(pile))
