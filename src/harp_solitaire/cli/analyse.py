"""`harp analyse`"""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..formats.records import moves_text
from .options import FileArgument, FileGameOption, JsonOption, RuleOption, read_game, start_json
from .output import percent, print_json, shares, show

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
        return
    chances = [chance or 0 for chance in found.chances]
    start, end = percent(chances[0]), percent(chances[-1])
    yield f"Accuracy {found.accuracy:.0f} of 100."
    yield f"The coach wins {start} from the start, and {end} from the last position."
    for moment in found.moments:
        before = chances[moment.at]
        fall = f"from {percent(before)} to {percent(before - moment.cost)}"
        yield f"\nMove {moment.at + 1}, {moves_text(moment.played)}, takes the coach {fall}."
        yield moment.why
        yield f"Better: {moves_text(moment.better)}"
