"""The card pictures of the rules and strategy pages.

Each shows a few piles of a table. The engine plays its moves, so it cannot contradict the rules.
"""

from dataclasses import dataclass

from ..engine import GAMES, HIDDEN, IllegalMoveError, Move, Position, Rules
from ..engine.cards import Card, Pile, shifted
from ..engine.table import COLUMN_NAMES, FOUNDATION_NAMES
from ..messages import Message

_WRAPPED_BASE = "Q"


@dataclass(frozen=True, slots=True)
class PilePicture:
    name: Message
    """Column, foundation or waste."""
    cards: Pile
    lit: Pile = ()
    """The cards to draw the eye to."""
    is_space: bool = False

    @property
    def label(self) -> Message:
        """What is printed above the pile."""
        return Message("pictures.space") if self.is_space else self.name

    @property
    def spoken(self) -> Message:
        """The pile in words, for a screen reader."""
        if not self.cards:
            return Message("pictures.empty_pile", pile=self.name)
        if hidden := self.cards.count(HIDDEN):
            cards = self.cards[hidden:]
            return Message("pictures.pile_with_face_down", pile=self.name, down=hidden, cards=cards)
        return Message("pictures.pile", pile=self.name, cards=self.cards)


@dataclass(frozen=True, slots=True)
class Example:
    """One move, and what the engine says to it."""

    position: Position
    move: Move
    allowed: bool
    caption: str

    @property
    def piles(self) -> tuple[PilePicture, PilePicture]:
        position, move = self.position, self.move
        source = _picture(position, move.source, _lifted(position, move))
        return source, _picture(position, move.target)


@dataclass(frozen=True, slots=True)
class Lesson:
    """A few piles, before and after some good moves."""

    before: list[PilePicture]
    after: list[PilePicture]


def examples(rules: Rules) -> dict[str, list[Example]]:
    """Moves worth trying in this game, by the topic of the rules that decides them."""
    base = _WRAPPED_BASE if rules.wrap else "A"
    first, second, third = (shifted(base, steps) for steps in range(3))

    def attempt(move: str, source: str, target: str, if_allowed: str = "") -> Example:
        tried = Move.parse(move)
        position = _corner(rules, {tried.source: source, tried.target: target}, base)
        try:
            position.check(tried)
        except IllegalMoveError as refusal:
            return Example(position, tried, False, refusal.message)
        return Example(position, tried, True, if_allowed)

    starts = Message("examples.queen_starts" if rules.wrap else "examples.ace_starts")
    run_fills = Message("examples.run_fills_later" if rules.reserve else "examples.run_fills")
    king_fills = Message("examples.king_fills_later" if rules.reserve else "examples.king_fills")
    kings_run = "KS QH JC" if rules.reserve else "4D 9C | KS QH JC"
    return {
        "foundations": [
            attempt(f"{first}S:w-f1", f"{first}S", "", starts),
            attempt(
                f"{third}H:w-f1", f"{third}H", f"{first}H {second}H", Message("examples.next_rank")
            ),
            attempt(f"{third}D:w-f1", f"{third}D", f"{first}H {second}H"),
            attempt(
                f"{second}C:f1-1", f"{first}C {second}C", f"{third}D", Message("examples.take_back")
            ),
        ],
        "columns": [
            attempt("8H:1-2", "8H", "TD 9S", Message("examples.builds")),
            attempt("8C:1-2", "8C", "TD 9S"),
            *([attempt("KD:1-2", "KD", "2H AC", Message("examples.wraps"))] if rules.wrap else []),
        ],
        "runs": [
            attempt("7H:1-2", "7H 6S 5D", "8C", Message("examples.run_moves")),
            attempt("KS:1-2", kings_run, "", run_fills),
            *([attempt("KS:1-2", "KS 4D 9C", "")] if rules.is_open else []),
        ],
        "spaces": [
            attempt("KH:w-1", "KH", "", king_fills),
            attempt("QC:w-1", "QC", "", Message("examples.any_fills")),
        ],
    }


_LESSONS = {
    "wait": ({"w": "6H", "1": "3D 8C QH 2S | 7S", "2": "4C 9D 6D | JH", "3": "KD QC"}, "JH:2-3"),
    "kings": ({"1": "KS QH", "2": "3S 4D 9C | QD JC", "3": "KC"}, "JC:2-1 QD:2-3"),
    "fetch": (
        {"f1": "AD 2D 3D 4D 5D 6D 7D 8D 9D TD", "1": "KS QH JC", "2": "5H AH | 9S"},
        "TD:f1-1 9S:2-1",
    ),
    "dig": (
        {"f1": "AD 2D 3D 4D", "f2": "AS 2S 3S 4S 5S", "1": "2C 9D QC | 7H 6S 5D", "2": "8C"},
        "5D:1-f1 6S:1-f2 7H:1-2",
    ),
    "count": ({"1": "3D | TS", "2": "2H 5S QD 4H 6C | TC", "3": "AD JS 5C | 9H"}, "9H:3-1"),
    "look-ahead": (
        {"w": "JC", "1": "KS QH", "2": "4C 8D | TH", "3": "2S 3D | 9S"},
        "JC:w-1 TH:2-1",
    ),
    "order": ({"1": "8D", "2": "4H | 9S", "3": "2C 7D 5S JH | KD"}, "8D:1-2 KD:3-1"),
    "send-up": ({"f1": "AH 2H 3H 4H", "1": "KD 2D | 6S 5H", "2": "7D"}, "5H:1-f1 6S:1-2"),
}


def lesson(name: str) -> Lesson:
    """The picture for one of the habits, played under Harp's rules."""
    piles, line = _LESSONS[name]
    before = after = _corner(GAMES["harp"].rules, piles, "A")
    moves = [Move.parse(move) for move in line.split()]
    moved: Pile = ()
    for move in moves:
        moved += _lifted(after, move)
        after = after.after(move)
    return Lesson(*([_picture(table, pile, moved) for pile in piles] for table in (before, after)))


def _lifted(position: Position, move: Move) -> Pile:
    pile = position.pile(move.source)
    return pile[pile.index(move.card) :]


def _corner(rules: Rules, piles: dict[str, str], base_rank: str) -> Position:
    """A table that is empty but for `piles`. Cards before a "|" are face down."""

    def cards(name: str) -> tuple[Card, ...]:
        return tuple(piles.get(name, "").replace("|", "").split())

    def face_down(name: str) -> int:
        return 0 if rules.is_open else len(piles.get(name, "").rpartition("|")[0].split())

    columns = COLUMN_NAMES[: rules.columns]
    return Position(
        rules,
        columns=tuple(map(cards, columns)),
        face_down=tuple(map(face_down, columns)),
        stock=(),
        waste=cards("w"),
        reserve=(),
        foundations=tuple(map(cards, FOUNDATION_NAMES[: rules.foundations])),
        base_rank=base_rank,
    )


def _picture(position: Position, pile: str, lit: Pile = ()) -> PilePicture:
    cards = position.view.pile(pile)
    if pile.isdigit():
        return PilePicture(Message("pictures.column"), cards, lit, is_space=not cards)
    name = Message("pictures.waste" if pile == "w" else "pictures.foundation")
    return PilePicture(name, cards[-1:], lit)
