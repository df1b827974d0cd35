"""Other programs' deals. None of their formats says how many cards a draw turns."""

import re

from ...engine import FormatError, Rules
from ...engine.errors import NoGameError
from ...messages import Message
from ..lines import Lines

# Around a table, Klondike-Solver prints the move that led to it, and how its search went.
_REMARK = re.compile(
    r"minimum moves needed: [0-9]+"
    r"|(?:minimal solution in|solved in|(?:impossible|unknown)\. max cards in foundation [0-9]+ at)"
    r" [0-9]+ moves\.(?: took [0-9]+ ms\.)?"
    r"|(?:draw [0-9]+ times? and )?move (?:\w\w|[0-9]+ cards) from \w+(?: [1-7])?"
    r" on to \w+(?: [1-7])?(?: and flip tableau [1-7])?"
)


def named_game(asked: Rules | None, refusal: Message) -> Rules:
    """These formats name no game, so the caller must have asked for one."""
    if not asked:
        raise NoGameError(refusal)
    return asked


def without_remarks(lines: Lines) -> Lines:
    return [(number, line) for number, line in lines if not _REMARK.fullmatch(line)]


def check_klondike_layout(rules: Rules, refusal: Message) -> None:
    if (rules.decks, rules.columns, rules.reserve) != (1, 7, 0):
        raise FormatError(refusal)
