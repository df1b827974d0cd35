"""The solver beside Solvitaire (github.com/thecharlieblake/Solvitaire), deal by deal, on one core.

    python benchmarks/solver_peer.py PATH_TO_SOLVITAIRE [GAME ...] [--one-deck]

`--one-deck` plays a game's rules on Klondike's deal, where Solvitaire decides far more.
Solvitaire's time is what it reports for its search. Ours is the whole call of `solve`.
"""

import argparse
import json
import subprocess
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from harp_solitaire import Game, Position, Rules
from harp_solitaire.engine.cards import RANKS, shifted
from harp_solitaire.formats.peers.solvitaire import solvitaire_json
from harp_solitaire.solver import warm_up
from solver import timed

ONE_DECK = {"decks": 1, "columns": 7}


def peer_rules(rules: Rules) -> dict:
    """Solvitaire has one pass or unlimited ones, so it gets as many as it likes in Strict Harp."""
    return {
        "tableau piles": {
            "count": rules.columns,
            "build policy": "red-black",
            "spaces policy": "kings" if rules.spaces == "king" else "any",
            "move built group": "partial-if-card-above-buildable" if rules.runs == "any" else "no",
            "diagonal deal": True,
            "face up cards": "top",
        },
        "foundations": {"removable": True},
        "stock": {
            "size": rules.pack_size - rules.cards_laid_out,
            "deal count": 1,
            "redeal": rules.passes != 1,
        },
        "two decks": rules.decks == 2,
    }


class Match(NamedTuple):
    deals: int
    seconds: int
    preset: str | None
    # "both" finds wins soonest but proves no loss. "smart" tries it for a tenth of the time first.
    streamliners: str = "smart-solvability"


MATCHES = {
    "harp-strict": Match(60, 5, None, "both"),
    "klondike": Match(300, 1, "klondike-deal-1"),
    "klondike-3": Match(300, 1, "klondike"),
    "canfield": Match(300, 1, "canfield"),
    "big-harp": Match(60, 2, None),
    "pantagruel": Match(60, 2, None),
}
ONE_DECK_MATCH = Match(40, 3, None)


def as_peer_plays_canfield(position: Position) -> Position:
    """Solvitaire builds nothing on the base rank. That is Canfield from aces, with no wrapping."""
    steps = -RANKS.index(position.base_rank)

    def renamed(pile: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(shifted(card[0], steps) + card[1] for card in pile)

    return replace(
        position,
        rules=replace(position.rules, wrap=False),
        columns=tuple(map(renamed, position.columns)),
        foundations=tuple(map(renamed, position.foundations)),
        stock=renamed(position.stock),
        reserve=renamed(position.reserve),
        base_rank="A",
    )


def ask_peer(binary: Path, match: Match, position: Position, folder: Path) -> tuple[str, float]:
    deal, rules = folder / "deal.json", folder / "rules.json"
    deal.write_text(json.dumps(solvitaire_json(position)))
    rules.write_text(json.dumps(peer_rules(position.rules)))
    game = ["--type", match.preset] if match.preset else ["--custom-rules", rules]
    limits = ["--timeout", str(match.seconds * 1000), "--streamliners", match.streamliners]
    command = [binary, *game, *limits, "--classify", deal]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    # A blank, then eleven fields for each search (outcome, milliseconds, ...), then the result.
    fields = [field.strip() for field in output.splitlines()[-1].split(",")]
    milliseconds = sum(int(field or 0) for field in fields[2:-1:11])
    proves = match.streamliners != "both"
    verdicts = {"solved": "winnable", "unsolvable": "unwinnable" if proves else "unknown"}
    return verdicts.get(fields[-1], "unknown"), milliseconds / 1000


def compare(binary: Path, game: str, options: argparse.Namespace, folder: Path) -> None:
    match = ONE_DECK_MATCH if options.one_deck else MATCHES[game]
    results: dict[str, dict[int, tuple[str, float]]] = {}
    for number in range(1, (options.count or match.deals) + 1):
        position = Game.deal(game, number, ONE_DECK if options.one_deck else None).position
        results.setdefault("Solvitaire", {})[number] = ask_peer(binary, match, position, folder)
        ours = {"ours": position}
        if position.reserve:
            ours["ours, by its rule"] = as_peer_plays_canfield(position)
        for name, start in ours.items():
            solution, spent = timed(start, match.seconds)
            results.setdefault(name, {})[number] = solution.verdict, spent

    peer = results["Solvitaire"]
    for name, answers in results.items():
        total = sum(spent for _, spent in answers.values())
        pairs = Counter((peer[number][0], verdict) for number, (verdict, _) in answers.items())
        changed = {f"{a} -> {b}": n for (a, b), n in sorted(pairs.items()) if a != b}
        verdicts = dict(Counter(verdict for verdict, _ in answers.values()))
        print(f"{game}, {name}: {verdicts} in {total:.2f} s", changed or "", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("solvitaire", type=Path)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(MATCHES))
    parser.add_argument("--count", type=int)
    parser.add_argument("--one-deck", action="store_true")
    options = parser.parse_args()
    warm_up()
    with tempfile.TemporaryDirectory() as folder:
        for game in options.games or MATCHES:
            compare(options.solvitaire.resolve(), game, options, Path(folder))


if __name__ == "__main__":
    main()
