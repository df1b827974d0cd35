"""The arguments and options that commands share, and what they turn into."""

import os
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

import typer

from ..coach.cores import usable_cores
from ..coach.levels import MOST_AHEAD
from ..engine import GAMES, FormatError, Game, Rules, rules_for
from ..engine.deals import deal_number
from ..engine.errors import NoGameError
from ..engine.house import house_rules, house_rules_line, read_house_rules
from ..formats import record_json
from ..formats.deal_numbers import MICROSOFT, numbered_game
from ..formats.records import MAX_RECORD_BYTES, read_records
from .exits import fail

_DEAL = re.compile(r"#?((?:ms)?[0-9]{1,20})", re.I)

DealsArgument = Annotated[
    str | None,
    typer.Argument(metavar="DEALS", help="617, 1..1000, or a comma-separated list of those."),
]
_IN_A_FILE = "file with a record, a board or a deal; - is standard input."
FileArgument = Annotated[str, typer.Argument(metavar="FILE", help=f"A {_IN_A_FILE}")]
FileOption = Annotated[
    str | None, typer.Option("--file", metavar="FILE", help=f"Go on from a {_IN_A_FILE}")
]
GameOption = Annotated[
    str | None,
    typer.Option("--game", metavar="ID", help="A game from `harp games`.", show_default="harp"),
]
FileGameOption = Annotated[
    str | None,
    typer.Option("--game", metavar="ID", help="The game, for a file that does not name it."),
]
RuleOption = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="KEY=VALUE", help="A house rule, like passes=4. Repeatable."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object per line.")]
StrongOption = Annotated[
    bool, typer.Option("--strong", help="Search more widely, and more slowly.")
]
AheadOption = Annotated[
    int | None,
    typer.Option(
        "--ahead", metavar="N", min=1, max=MOST_AHEAD, help="Let the coach see only N moves ahead."
    ),
]
JobsOption = Annotated[
    int | None,
    typer.Option(
        "--jobs", metavar="N", min=1, max=1024, help="Cores to use.", show_default="all of them"
    ),
]


@dataclass(frozen=True)
class Deals:
    """Deal numbers, kept as ranges so that a huge one costs nothing."""

    ranges: tuple[range, ...]

    @property
    def count(self) -> int:
        # len() overflows on a range of 20-digit numbers.
        return sum(span.stop - span.start for span in self.ranges)

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(self.ranges)


def read_deals(text: str) -> Deals:
    ranges = []
    for part in text.split(","):
        first, dots, last = part.partition("..")
        try:
            low, high = deal_number(first), deal_number(last if dots else first)
        except FormatError as error:
            raise FormatError(f"{error} Write 617, 1..1000 or 3,5,10..20.") from None
        if low > high:
            raise FormatError(f"The range {low}..{high} runs backwards. Write {high}..{low}.")
        ranges.append(range(low, high + 1))
    return Deals(tuple(ranges))


def chosen_rules(game: str | None, rule: list[str] | None) -> Rules:
    """The rules that --game and --rule ask for."""
    return rules_for("harp" if game is None else game, read_house_rules(rule or ()))


def chosen_level(strong: bool, ahead: int | None) -> str:
    if strong and ahead:
        fail("Give either --strong or --ahead, not both.")
    return "strong" if strong else "quick"


def chosen_jobs(jobs: int | None) -> int:
    """What --jobs asks for, or else every core that this process may use."""
    return jobs or usable_cores()


def read_game(file: str, game: str | None, rule: list[str] | None, for_a_deal: str) -> Game:
    """The game in a file, or on standard input for "-".

    `for_a_deal` is the command line to suggest if `file` is a deal number, with "{deal}" for the
    number and "{flags}" for the rules.
    """
    first, *others = _read_games(file, game, rule, for_a_deal)
    if others:
        fail(
            f"The file holds several deals, {len(others) + 1:,} in all. Give one at a time here. "
            "harp solve --file and harp coach --file take them all."
        )
    return first


def _read_games(file: str, game: str | None, rule: list[str] | None, for_a_deal: str) -> list[Game]:
    # One byte past the limit is enough to refuse a file, however long it goes on.
    if file == "-":
        data = sys.stdin.buffer.read(MAX_RECORD_BYTES + 1) if sys.stdin else b""
    elif (deal := _DEAL.fullmatch(file)) and not Path(file).exists():
        flags = [f"--game {chosen_rules(game, rule).game}"]
        flags += [f"--rule {each}" for each in house_rules_line(chosen_rules(game, rule)).split()]
        command = for_a_deal.format(deal=deal[1], flags=" ".join(flags))
        fail(f"There is no file called {file}. To ask about that deal, run: {command}")
    else:
        with Path(file).open("rb") as stream:
            data = stream.read(MAX_RECORD_BYTES + 1)
    try:
        return read_records(data, game=game, rules=read_house_rules(rule or ()))
    except NoGameError as error:
        fail(f"{error} Name the game with --game, such as harp, klondike or klondike-3 (Turn 3).")


def chosen_games(
    command: str, deals: str | None, file: str | None, game: str | None, rule: list[str] | None
) -> tuple[Iterator[Game], int]:
    """The games that DEALS or --file ask for, each dealt when it is needed, and how many."""
    if file is not None:
        if deals is not None:
            fail("Give either DEALS or --file, not both.")
        games = _read_games(file, game, rule, f"harp {command} {{deal}} {{flags}}")
        return iter(games), len(games)
    if deals is None:
        fail("Say which deals, like 617 or 1..100, or give a record with --file.")
    try:
        return dealt_games(deals, game, rule)
    except FormatError:
        if os.path.isfile(deals):  # noqa: PTH113 (a Path raises on a name that is too long)
            fail(f"To read a file, write --file {deals}.")
        raise


def dealt_games(deals: str, game: str | None, rule: list[str] | None) -> tuple[Iterator[Game], int]:
    if MICROSOFT.fullmatch(deals):
        dealt = numbered_game(chosen_rules(game, rule), deals)
        if dealt.rules.game == "harp":  # Only PySolFC has such numbers.
            print(f"harp: {GAMES['harp'].note} Use --game big-harp for it.", file=sys.stderr)
        return iter([dealt]), 1
    rules, numbers = chosen_rules(game, rule), read_deals(deals)
    house = house_rules(rules)
    return (Game.deal(rules.game, number, house) for number in numbers), numbers.count


def name_of(game: Game, place: int, total: int) -> str | None:
    """What a line of output calls a deal: its number, or else its place in a file of several."""
    if game.number:
        return f"Deal {game.number}"
    return f"Deck string {place:,}" if total > 1 else None


def start_json(game: Game) -> dict[str, Any]:
    """The keys that open a JSON line about a game: game, any rules, and deal or position."""
    return {
        key: value for key, value in record_json(game).items() if key not in ("format", "moves")
    }
