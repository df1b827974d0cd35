"""`harp analyse`"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..formats.records import moves_text
from .options import FileArgument, FileGameOption, JsonOption, RuleOption, read_game, start_json
from .output import print_json, shares, show

if TYPE_CHECKING:
    from ..advice import Analysis


def analyse(
    file: FileArgument,
    json: JsonOption = False,
    game: FileGameOption = None,
    rule: RuleOption = None,
) -> None:
    """Judge every move from what the player had seen, and explain the key moments."""
    played = read_game(file, game, rule, "harp coach {deal} {flags} --json | harp analyse -")
    from .. import advice

    with shares("Analysing") as report:
        found = advice.analyse(played, progress=report)
    if json:
        print_json(start_json(played) | {"moves": list(map(str, played.moves))} | found.to_json())
    else:
        show(*_findings(found))


def _findings(found: "Analysis") -> Iterator[str]:
    yield found.story
    if found.accuracy is None:
        for moment in found.moments:
            yield f"\nMove {moment.at + 1}, {moves_text(moment.played)}. {moment.why}"
            yield f"Better: {moves_text(moment.better)}"
        return
    chances = [chance or 0 for chance in found.chances]
    yield f"Accuracy {found.accuracy:.0f} of 100."
    yield f"The coach wins {chances[0]:.0%} from the start, and {chances[-1]:.0%} from the end."
    yield from _report_card(found)
    for moment in found.moments:
        before = chances[moment.at]
        fall = f"from {before:.0%} to {before - moment.cost:.0%}"
        yield f"\nMove {moment.at + 1}, {moves_text(moment.played)}, takes the coach {fall}."
        yield moment.why
        yield f"Better: {moves_text(moment.better)}"
        yield _how_far(moment.depth)


def _how_far(depth: int) -> str:
    from ..advice.analysis.foresight import BEYOND_THE_LADDER

    ahead = f"more than {depth - 1}" if depth == BEYOND_THE_LADDER else depth
    return f"Finding it takes looking {ahead} move{'s' * (depth != 1)} ahead."


def _report_card(found: "Analysis") -> Iterator[str]:
    from ..habits.lessons import NAMES

    if not found.habits:
        return
    yield f"\n{'Habit':<22}Kept  Missed"
    for each in found.habits:
        moves = f"  at move {', '.join(str(at + 1) for at in each.at)}" * bool(each.at)
        yield f"{NAMES[each.habit]:<22}{each.kept:>4}{each.missed:>8}{moves}"
    if found.work_on:
        yield f"Work on: {NAMES[found.work_on]}. The game's Strategy page teaches it."
