"""Playing deals. This is all that a worker does: it reads and writes no file."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal, NamedTuple

from ..engine import REDEAL, Game, IllegalMoveError, Move, Position, View
from ..engine.deals import deal
from .errors import SurveyError
from .players import custom
from .players.habits import HabitsPlayer
from .players.roster import code_of
from .players.simple import GreedyPlayer, RandomPlayer
from .players.strategies import StrategyPlayer
from .settings import Survey

Outcome = Literal["won", "lost", "unknown"]


class Row(NamedTuple):
    """One deal's result. It holds no timing, so that every run writes the same rows."""

    deal: str
    outcome: Outcome
    moves: int | None = None
    cards_home: int | None = None
    passes: int | None = None
    cut_short: bool = False
    nodes: int | None = None


class Played(NamedTuple):
    row: Row
    moves: Sequence[Move] = ()


def play_deals(survey: Survey, numbers: list[int]) -> list[Row]:
    if code_of(survey.player) != survey.code:
        raise SurveyError(
            f"A worker's code for the player {survey.player} is not what the survey began with. "
            "Give every machine the same version, and leave it unchanged while the survey runs."
        )
    return [play_deal(survey, number) for number in numbers]


def play_deal(survey: Survey, number: int, own: Callable[..., object] | None = None) -> Row:
    """`own` is a player that has no name to be loaded by."""
    return played(survey, number, own).row


def played(survey: Survey, number: int, own: Callable[..., object] | None = None) -> Played:
    start = deal(survey.rules, number)
    if survey.player == "solver":
        return _solved(number, Game(start), survey.nodes)
    if survey.player == "coach":
        from ..advice import play_out

        game = play_out(Game(start), ahead=survey.ahead)
        return _ended(number, game.position, game.moves)
    # Seeded by the deal, so that no game depends on which were played before it.
    rng = Random(f"{survey.seed}/{number}")
    if survey.player == "random":
        return _played(survey, number, start, RandomPlayer(rng))
    if survey.player == "greedy":
        return _played(survey, number, start, GreedyPlayer(rng))
    if survey.player == "strategies":
        return _played(survey, number, start, StrategyPlayer(rng, survey.without))
    if survey.player == "habits":
        return _played(survey, number, start, HabitsPlayer(survey.without))
    with custom.seated(survey.player, number, rng, own) as player:
        return _played(survey, number, start, player, check_stuck=True)


def _played(
    survey: Survey,
    number: int,
    position: Position,
    player: Callable[[View], Move | None],
    check_stuck: bool = False,
) -> Played:
    moves: list[Move] = []
    while not position.won:
        # A user's player may count on having a move to choose. Ours look for themselves.
        if check_stuck and not position.stock and not position.legal_moves():
            break
        if len(moves) == survey.max_moves:
            return _ended(number, position, moves, cut_short=True)
        move = player(position.view)
        if move is None:
            break
        moves.append(move)
        try:
            position = position.after(move)
        except IllegalMoveError as error:
            raise IllegalMoveError(
                f"The player {survey.player} chose {move} as move {len(moves)} of deal {number}. "
                f"{error}"
            ) from None
    return _ended(number, position, moves)


def _solved(number: int, game: Game, nodes: int | None) -> Played:
    from ..solver import solve

    found = solve(game, nodes=nodes)
    if found.verdict != "winnable":
        outcome: Outcome = "lost" if found.verdict == "unwinnable" else "unknown"
        return Played(Row(str(number), outcome, nodes=found.nodes))
    rules, line = game.rules, found.moves
    passes = 1 + line.count(REDEAL)
    row = Row(str(number), "won", len(line), rules.pack_size, passes, nodes=found.nodes)
    return Played(row, line)


def _ended(number: int, end: Position, moves: Sequence[Move], cut_short: bool = False) -> Played:
    outcome: Outcome = "won" if end.won else "lost"
    row = Row(str(number), outcome, len(moves), end.cards_home, end.pass_number, cut_short)
    return Played(row, moves)
