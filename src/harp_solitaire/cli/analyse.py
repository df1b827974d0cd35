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
    start, end = percent(found.chances[0]), percent(found.chances[-1])
    yield f"Accuracy {found.accuracy:.0f} of 100. The chance went from {start} to {end}."
    if found.rough:
        yield "Under house rules these figures are rough, and can be far too high."
    for moment in found.moments:
        before = found.chances[moment.at]
        fall = f"from {percent(before)} to {percent(before - moment.cost)}"
        yield f"\nMove {moment.at + 1}, {moves_text(moment.played)}: {fall}."
        yield moment.why
        yield f"Better: {moves_text(moment.better)}"
