"""`harp hint`"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..engine.house import house_rules
from ..formats.records import moves_text
from .options import FileArgument, FileGameOption, JsonOption, RuleOption, StrongOption, read_game
from .output import percent, print_json, progress, show

if TYPE_CHECKING:
    from ..advice import Hint, Option


def hint(
    file: FileArgument,
    strong: StrongOption = False,
    json: JsonOption = False,
    game: FileGameOption = None,
    rule: RuleOption = None,
) -> None:
    """Advise on the next move from seen cards alone, with every move's chance."""
    played = read_game(file, game, rule, "harp deal {deal} {flags} --json | harp hint -")
    from .. import advice

    with progress("Thinking", None):
        given, options = (
            advice.hint(played, "strong" if strong else "quick"),
            advice.options(played),
        )
    if not json:
        from .board import board

        show(board(played), *_words(given, options, strong))
        return
    print_json(
        {
            "game": played.rules.game,
            **({"rules": house} if (house := house_rules(played.rules)) else {}),
            "move": given.move and str(given.move),
            "reason": given.reason,
            "aside": given.aside,
            "dead_end": given.dead_end,
            "plan": [*map(str, given.plan)],
            "chance": given.chance,
            "rough": given.rough,
            "options": [{"move": str(each.move), "chance": each.chance} for each in options],
        }
    )


def _words(given: "Hint", options: "list[Option]", strong: bool) -> Iterator[str]:
    yield f"{given.move}  {given.reason}" if given.move else given.reason
    if given.aside:
        yield given.aside
    if len(given.plan) > 1:
        yield f"The plan: {moves_text(given.plan)}"
    if not given.move:
        return
    from ..engine.position_queries import on_any_foundation

    yield f"\nThe coach wins {percent(given.chance)} of games from here. After each move:"
    # A card that fits several foundations is listed once.
    listed: dict[object, Option] = {}
    for each in options:
        listed.setdefault(on_any_foundation(each.move), each)
    for alike, each in listed.items():
        hinted = alike == on_any_foundation(given.move)
        move = given.move if hinted else each.move
        yield f"  {move!s:<10}{percent(each.chance):>9}{'  the hint' * hinted}"
    yield "These are quick estimates for the usual coach, and even a wide gap can be false."
    if strong:
        yield "The hint had more thought, so it need not have the highest."
    if given.rough:
        yield "Under house rules they are rough, and can be far too high."
