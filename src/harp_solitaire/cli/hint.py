"""`harp hint`"""

from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING

from ..engine.house import house_rules
from ..formats.records import moves_text
from .options import (
    AheadOption,
    FileArgument,
    FileGameOption,
    JsonOption,
    RuleOption,
    StrongOption,
    chosen_level,
    read_game,
)
from .output import print_json, progress, show

if TYPE_CHECKING:
    from ..advice import Hint, Option

_PROVEN = {1.0: "can be won", 0.0: "cannot be won", None: "may or may not be winnable"}


def hint(
    file: FileArgument,
    strong: StrongOption = False,
    ahead: AheadOption = None,
    json: JsonOption = False,
    game: FileGameOption = None,
    rule: RuleOption = None,
) -> None:
    """Advise on the next move from seen cards alone, with every move's chance."""
    level = chosen_level(strong, ahead)
    played = read_game(file, game, rule, "harp deal {deal} {flags} --json | harp hint -")
    from .. import advice

    with progress("Thinking", None):
        given, options = advice.hint(played, level, ahead=ahead), advice.options(played)
    if not json:
        from .board import board

        show(board(played), *_words(given, options, strong, ahead, played.rules.has_luck))
        return
    print_json(
        {
            "game": played.rules.game,
            **({"rules": house} if (house := house_rules(played.rules)) else {}),
            "move": given.move and str(given.move),
            "reason": given.reason,
            "aside": given.aside,
            "habit": given.habit,
            "dead_end": given.dead_end,
            "plan": [*map(str, given.plan)],
            "chance": given.chance,
            "rough": given.rough,
            "options": [asdict(each) | {"move": str(each.move)} for each in options],
        }
    )


def _words(
    given: "Hint", options: "list[Option]", strong: bool, ahead: int | None, has_luck: bool
) -> Iterator[str]:
    yield f"{given.move}  {given.reason}" if given.move else given.reason
    if given.aside:
        yield given.aside
    if len(given.plan) > 1:
        yield f"The plan: {moves_text(given.plan)}"
    if not given.move:
        return
    if given.rough:
        yield "\nChances have not been measured under these house rules."
        return
    from ..engine.position_queries import on_any_foundation

    # A card that fits several foundations is listed once.
    listed: dict[object, Option] = {}
    for each in options:
        listed.setdefault(on_any_foundation(each.move), each)
    if not has_luck:
        yield f"\nThe game {_PROVEN[given.chance]}. After each move:"
        yield from (f"  {each.move!s:<10}it {_PROVEN[each.chance]}" for each in listed.values())
        return
    if given.chance == 0 and not (strong or ahead):
        yield "The coach sees no way to win from here, though there may be one."
    yield f"\nThe coach wins {given.chance:.0%} of games from here. After each move:"
    hinted = listed[on_any_foundation(given.move)]
    for each in listed.values():
        move, chance = given.move if each is hinted else each.move, each.chance or 0
        gap = round(100 * (chance - (hinted.chance or 0)))
        close = abs(gap) / 100 <= max(each.noise or 0, hinted.noise or 0)
        apart = f"{abs(gap)} points {'more' if gap > 0 else 'less'}"
        note = "the hint" if each is hinted else "about the same" if close else apart
        yield f"  {move!s:<10}{chance:>5.0%}  {note}"
    if strong:
        yield "These are the usual coach's chances. The hint had more thought."
    if ahead:
        yield f"These are the usual coach's chances. The hint looked only {ahead} ahead."
