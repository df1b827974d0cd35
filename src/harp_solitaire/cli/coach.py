"""`harp coach`"""

import time
from contextlib import closing
from functools import partial

from ..engine import Game, Move
from ..formats.records import moves_text
from .batch import in_order
from .options import (
    AheadOption,
    DealsArgument,
    FileOption,
    GameOption,
    JobsOption,
    JsonOption,
    RuleOption,
    StrongOption,
    chosen_games,
    chosen_jobs,
    chosen_level,
    name_of,
    start_json,
)
from .output import print_json, progress, show

_UNSEEN = "The coach plays as far as the next unseen card. Name that card in the file to go on."


def coach(
    deals: DealsArgument = None,
    file: FileOption = None,
    game: GameOption = None,
    rule: RuleOption = None,
    strong: StrongOption = False,
    ahead: AheadOption = None,
    jobs: JobsOption = None,
    json: JsonOption = False,
) -> None:
    """Play deals to the end, without peeking or undoing."""
    level = chosen_level(strong, ahead)
    games, total = chosen_games("coach", deals, file, game, rule)
    from ..advice import warm_up

    with progress("Getting the coach ready", None):
        warm_up()
    wins = 0
    results = in_order(
        games, partial(_play, level=level, ahead=ahead), min(chosen_jobs(jobs), total)
    )
    with progress("Playing", total) as advance, closing(results):
        for place, (_, (played, seconds)) in enumerate(results, 1):
            wins += played.won
            waiting = _waiting_move(played, level, ahead)
            if json:
                moves = [str(move) for move in played.moves]
                result = {"won": played.won, "moves": moves, "seconds": seconds}
                result |= {"next": str(waiting)} if waiting else {}
                print_json(start_json(played) | result)
            else:
                start = name_of(played, place, total) or "From the position"
                show(_UNSEEN if waiting else _outcome(start, played))
                if total == 1 and (played.moves or waiting):
                    show(moves_text([*played.moves, *filter(None, [waiting])]))
            advance(1)
    if total > 1 and not json:
        show(f"The coach won {wins:,} of {total:,} ({wins / total:.1%}).")


def _play(game: Game, level: str, ahead: int | None) -> tuple[Game, float]:
    """The game once the coach has played it out, and how long that took."""
    from ..advice import play_out, warm_up

    warm_up()  # So that loading it is not timed.
    start = time.perf_counter()
    play_out(game, level, ahead=ahead)
    return game, round(time.perf_counter() - start, 4)


def _waiting_move(game: Game, level: str, ahead: int | None) -> Move | None:
    """The move that the coach has stopped at, because the card that it shows is "??"."""
    from ..advice import hint

    return None if game.position.is_known else hint(game, level, ahead=ahead).move


def _outcome(start: str, game: Game) -> str:
    if game.won:
        return f"{start}: won in {len(game.moves):,} moves."
    home = f"{game.position.cards_home} of {game.rules.pack_size}"
    return f"{start}: not won, with {home} cards on the foundations."
