"""Why a move was worse than the coach's line, in things that can be seen on the table.

The first sentence says what the move did, and gives the theme. The rest says what each line gets.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from ...engine import DRAW, Move, Position
from ...engine.move_queries import empties_a_column, turns_a_card
from ...engine.position_queries import on_any_foundation, positions_along, unseen_showing
from ...messages import Message, paragraph
from .fewest_moves import fewest_moves_before
from .harms import Theme, from_the_waste, harm_of
from .outcomes import after_the_mistake, of_the_coach, of_your_move, outcome_of

_MOST_NAMED = 3
_NEAR = 12


class Why(NamedTuple):
    theme: Theme
    text: Message


def explain(table: Position, worse: tuple[Move, ...], better: tuple[Move, ...]) -> Why:
    """`worse` is the move played, and then the coach's best after it."""
    played = worse[0]
    if fault := _fault(table, played, better):
        return Why(fault.theme, paragraph([fault.text, *_compared(table, worse, better)]))
    turns = turns_a_card(positions_along(table, better)[-2], better[-1])
    sentences = [*_compared(table, worse, better), _balance(table, better, worse)]
    if better[0].card not in ("", played.card):
        sentences.insert(0, Message("explanations.starts_with", card=better[0].card))
    elif sentences[0] and sentences[0].kind.startswith("outcomes."):
        # Said first, what the coach gets would read as what follows from the mistake.
        sentences.insert(0, Message("explanations.better_way"))
    return Why("uncover" if turns else "order" if played.card else "stock", paragraph(sentences))


def explain_loss(table: Position, played: Move, win: Sequence[Move]) -> Why:
    """For a move that is proven to lose. Only the start of the win is near enough to compare."""
    fault = _fault(table, played, win[:_NEAR])
    text = paragraph([Message("explanations.loses"), fault.text if fault else None])
    return Why(fault.theme if fault else "order" if played.card else "stock", text)


def _fault(table: Position, played: Move, better: Sequence[Move]) -> Why | None:
    """What the move played spoils, if that is plain to see."""
    if harm := harm_of(table, played, better):
        return Why(harm.theme, harm.text)
    return None if played.card else _missed_card(table, better)


def _missed_card(table: Position, better: Sequence[Move]) -> Why | None:
    """A draw covered a card that the coach would have played first."""
    before_drawing = list(takewhile(lambda move: move.card, better))
    play = next((move for move in before_drawing if move.source == "w"), None)
    if not play:
        return None
    moves_first = fewest_moves_before(table, play, before_drawing[: before_drawing.index(play)])
    if table.last_pass:
        then = Message("explanations.last_pass")
    else:
        then = Message(
            "explanations.returns" if _comes_round(table) else "explanations.may_not_return"
        )
    return Why("stock", paragraph([_passed(play, moves_first), then]))


def _passed(play: Move, moves_first: int) -> Message:
    card = play.card
    if play.target[0] == "f":
        if moves_first:
            return Message("explanations.passed_up_later", card=card, count=moves_first)
        return Message("explanations.passed_up", card=card)
    column = int(play.target)
    if moves_first:
        return Message("explanations.passed_later", card=card, column=column, count=moves_first)
    return Message("explanations.passed", card=card, column=column)


def _comes_round(table: Position) -> bool:
    """Whether the next pass is sure to show every card of the waste."""
    return not table.last_pass and table.rules.draw_in(table.pass_number + 1) == 1


def _compared(table: Position, worse: Sequence[Move], better: Sequence[Move]) -> Iterator[Message]:
    """What the coach's line gets, and then what the player's gets if that differs."""
    played = worse[0]
    coachs, players = outcome_of(table, better), outcome_of(table, worse)
    draws = coachs.end == "draws"
    waits = draws and from_the_waste([played]) and not from_the_waste(better)
    gains = _gains(table, better, worse)
    if not draws:
        gains.append(of_the_coach(coachs, then=bool(gains)))
    if waits:
        gains.append(Message("outcomes.coach_leaves", card=played.card))
    if gains:
        yield from gains
    elif moved := sum(1 for move in better if move.card):
        yield Message("explanations.coach_draws_later", count=moved)
    else:
        yield Message("explanations.coach_draws")
    if waits and _comes_round(table):
        yield Message("explanations.comes_round")
    elif players.end != "draws" and players != coachs:
        at_once = len(worse) == 1 and played.card and players.end != "wins"
        yield of_your_move(players) if at_once else after_the_mistake(players)


def _gains(table: Position, line: Sequence[Move], other: Sequence[Move]) -> list[Message]:
    """What a line gets on its way, in order. A card that the other line plays too is not named."""
    tables = positions_along(table, line)
    if tables[-1].won:
        return []
    played, shared = from_the_waste(line), from_the_waste(other)
    named = [card for card in dict.fromkeys(played) if card not in shared]
    emptying = (at for at, move in enumerate(line) if empties_a_column(tables[at], move))
    at = next(emptying, len(line))
    empties = [partial(_empties, int(move.source)) for move in line[at : at + 1]]
    earlier, gains = from_the_waste(line[:at]), empties
    if 0 < len(named) <= _MOST_NAMED:
        if first := [card for card in named if card in earlier]:
            gains = [partial(_plays_named, first), *gains]
        if last := [card for card in named if card not in earlier]:
            gains = [*gains, partial(_plays_named, last)]
    elif len(played) > len(shared):
        plays = [partial(_plays, len(played))]
        gains = plays + empties if earlier else empties + plays
    return [gain(then=index > 0) for index, gain in enumerate(gains)]


def _empties(column: int, then: bool) -> Message:
    return Message(
        "outcomes.coach_then_empties" if then else "outcomes.coach_empties", column=column
    )


def _plays(count: int, then: bool) -> Message:
    return Message("outcomes.coach_then_plays" if then else "outcomes.coach_plays", count=count)


def _plays_named(cards: Sequence[str], then: bool) -> Message:
    return Message(
        "outcomes.coach_then_plays_named" if then else "outcomes.coach_plays_named", cards=cards
    )


def _balance(table: Position, better: Sequence[Move], worse: Sequence[Move]) -> Message | None:
    """For a move that does no plain harm: the count of cards that most favours the coach's line."""
    coachs, players = (positions_along(table, line)[-1] for line in (better, worse))
    if coachs.won:
        return None
    fewer_pinned = _pinned(players) - _pinned(coachs)
    more_home = coachs.cards_home - players.cards_home
    lead = max(fewer_pinned, more_home, _in_talon(players) - _in_talon(coachs))
    if lead <= 0:
        return _parting(table, better, worse[0])
    if lead == fewer_pinned:
        return Message("explanations.pinned", count=_pinned(coachs), yours=_pinned(players))
    if lead == more_home:
        return Message("explanations.home", count=coachs.cards_home, yours=players.cards_home)
    return Message("explanations.talon", count=_in_talon(coachs), yours=_in_talon(players))


def _parting(table: Position, better: Sequence[Move], played: Move) -> Message | None:
    """Where no count tells the lines apart: what the coach does about the move played."""
    if not played.card:
        shows = unseen_showing(positions_along(table, better)[-1])
        if played == DRAW and table.waste and shows and all(move.card for move in better):
            return Message("explanations.draws_too_soon", card=table.waste[-1])
        return None
    own = next((move for move in better if move[:2] == played[:2]), None)
    if not own:
        return Message("explanations.leaves", card=played.card)
    if on_any_foundation(own) == on_any_foundation(played):
        return Message("explanations.later", card=played.card) if own != better[0] else None
    if own.target[0] == "f":
        return Message("explanations.sends_up", card=played.card)
    return Message("explanations.elsewhere", card=played.card, column=int(own.target))


def _pinned(table: Position) -> int:
    """How many face-down cards lie under runs that cannot move."""
    piles = zip(table.columns, table.face_down, strict=True)
    return sum(d for c, d in piles if len(c) > d + 1 and not table.rules.leads_run(c[d]))


def _in_talon(table: Position) -> int:
    return len(table.stock + table.waste)
