"""Run the surveys behind README.md and docs/findings.md, print their tables and draw their plots.

python benchmarks/survey_findings.py DIR [PART ...] [--jobs N] [--plots docs/findings]

Each `harp survey` command is shown as it runs. Stop at any time: the next run resumes.
"""

import argparse
import json
import subprocess
import sys
from functools import cache
from pathlib import Path

from harp_solitaire import GAMES
from harp_solitaire.coach.chances.statistics import wilson
from harp_solitaire.deals import win_rates
from harp_solitaire.deals.win_rates import measured
from harp_solitaire.habits.ways import HABITS
from harp_solitaire.survey.players.strategies import SWITCHES
from harp_solitaire.survey.plots import GOLD, GREEN, new_axes, png
from harp_solitaire.survey.report import percent, points

RATES = Path(win_rates.__file__).with_suffix(".json")  # The game picker reads it.
HARPS = ("harp", "harp-strict")
DEALS = {"random": 500, "greedy": 4000, "strategies": 4000, "habits": 2000, "solver": 20_000}
FAMILY_DEALS = 1000
RULE_DEALS = {"strategies": 4000, "solver": 1000}
NODES = 2_000_000
ADVERTISED = 0.2
# Each is one change away from both Harps.
NEITHER, BOTH = ("harp-strict", "--rule", "passes=3"), ("harp", "--rule", "passes=4")


class Findings:
    def __init__(self, folder, jobs, plots):
        self.folder, self.jobs, self.plots = folder, jobs, plots

    def out(self, player, deals, *setting):
        words = (word.replace("=", "-") for word in setting if not word.startswith("--"))
        return self.folder / "_".join([player, str(deals), *words])

    def survey(self, player, deals, *setting, against=None):
        """`setting` is a game and any further flags. `against` is another such setting."""
        words = [f"1..{deals}", "--player", player, "--game", *setting]
        words += ["--nodes", str(NODES)] * (player == "solver")
        words += ["--out", str(self.out(player, deals, *setting))]
        if against:
            self.survey(player, deals, *against)
            words += ["--against", str(self.out(player, deals, *against))]
        return run(*words, *["--jobs", str(self.jobs)] * bool(self.jobs))

    def winnable(self):
        table("game", "deals", "winnable", "unwinnable", "unknown", "share", "95% interval")
        for game in GAMES:
            found = self.survey("solver", DEALS["solver"] if game in HARPS else FAMILY_DEALS, game)
            counts = (f"{found[key]:,}" for key in ("deals", "won", "lost", "unknown"))
            form = "{:.2%}" if game in HARPS else "{:.1%}"
            spans = (percent(found[key], form) for key in ("bounds", "interval"))
            row(GAMES[game].name, *counts, *spans)
            stored = json.loads(RATES.read_text())
            low, high = (round(share, 5) for share in found["bounds"])
            stored[game] |= {"winnable_low": low, "winnable_high": high}
            RATES.write_text(json.dumps(stored, indent=1) + "\n")

    def ladder(self):
        rungs = {player: (player,) for player in DEALS}
        rungs["strategies without leave-kings"] = ("strategies", "--without", "leave-kings")
        results = {
            label: [self.survey(player, DEALS[player], game, *more) for game in HARPS]
            for label, (player, *more) in rungs.items()
        }
        results["coach"] = [coach_rate(game) for game in HARPS]
        results = dict(sorted(results.items(), key=lambda rung: rung[1][0]["bounds"]))
        table("player", "deals", *(GAMES[game].name for game in HARPS))
        for label, pair in results.items():
            row(label, f"{pair[0]['deals']:,}", *map(rate, pair))
        axes = bars("Who wins Harp, and how often", "win rate, %", results)
        axes.axvline(100 * ADVERTISED, color="black", linestyle=":", label="the advertised 20%")
        self.save(axes, "ladder.png")

    def strategies(self):
        deals = DEALS["strategies"]
        results = {
            switch: [
                self.survey("strategies", deals, game, "--without", switch, against=[game])
                for game in HARPS
            ]
            for switch in SWITCHES
        }
        worth = {name: [negated(one["against"]) for one in pair] for name, pair in results.items()}
        table("strategy", *(f"{GAMES[g].name}: {c}" for g in HARPS for c in ("without", "worth")))
        for name, pair in results.items():
            cells = zip(pair, worth[name], strict=True)
            row(name, *(c for a, b in cells for c in (f"{a['bounds'][0]:.1%}", gain(b))))
        rider, whole = (("--without", switch) for switch in ("leave-kings", "park"))
        fetching = [self.survey("strategies", deals, g, *rider, against=(g, *whole)) for g in HARPS]
        row("fetching alone", *(c for one in fetching for c in ("", gain(one["against"]))))
        worth["fetching alone"] = [one["against"] for one in fetching]
        axes = bars("What each strategy is worth", "points of win rate gained by using it", worth)
        axes.axvline(0, color="black", linewidth=0.8)
        self.save(axes, "strategies.png")

    def habits(self):
        table("game", "with every habit")
        for game in HARPS:
            row(GAMES[game].name, rate(self.survey("habits", DEALS["habits"], game)))
        table("habit", "without", "worth")
        for habit in HABITS:
            found = self.survey(
                "habits", DEALS["habits"], "harp", "--without", habit, against=["harp"]
            )
            row(habit, f"{found['bounds'][0]:.1%}", gain(negated(found["against"])))

    def rules(self):
        table(
            "player", "deals", "neither", "add king runs", "add a pass", "add both", "pass - runs"
        )
        for player, deals in RULE_DEALS.items():
            steps = [(["harp"], NEITHER), (["harp-strict"], NEITHER), (BOTH, NEITHER)]
            steps.append((["harp-strict"], ["harp"]))
            gains = [self.survey(player, deals, *new, against=old)["against"] for new, old in steps]
            row(player, f"{deals:,}", rate(self.survey(player, deals, *NEITHER)), *map(gain, gains))

    def save(self, axes, name):
        if self.plots:
            axes.legend(frameon=False)
            (self.plots / name).write_bytes(png(axes))


@cache
def run(*words):
    print("harp survey", *words, file=sys.stderr)
    command = sys.executable, "-m", "harp_solitaire", "survey", *words, "--json", "--no-plots"
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def coach_rate(game):
    """From the coach's own benchmark, which plays the same games as `--player coach`."""
    found = measured(game)
    rate, deals = found.coach_rate, found.deals
    return {"deals": deals, "bounds": [rate, rate], "interval": wilson(rate, deals)}


def negated(difference):
    return {key: [-end for end in difference[key][::-1]] for key in ("bounds", "interval")}


def rate(found):
    return f"{percent(found['bounds'], '{:.1%}')} ({percent(found['interval'], '{:.1%}')})"


def gain(found):
    return f"{points(found['bounds'], 1)} ({points(found['interval'], 1)})"


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def table(*headings):
    print()
    row(*headings)
    row(*["---"] * len(headings))


def bars(heading, unit, results):
    """A pair of bars for each result, with its 95% interval."""
    axes = new_axes(heading)
    for side, (game, colour) in enumerate(zip(HARPS, (GREEN, GOLD), strict=True)):
        places = [index + 0.36 * side - 0.18 for index in range(len(results))]
        found = [pair[side] for pair in results.values()]
        lows, highs = ([100 * one["interval"][end] for one in found] for end in (0, 1))
        sizes = [100 * one["bounds"][0] for one in found]
        axes.barh(places, sizes, 0.34, color=colour, label=GAMES[game].name)
        axes.hlines(places, lows, highs, color="black", linewidth=1)
    axes.set_yticks(range(len(results)), results)
    axes.set_xlabel(f"{unit} (lines are 95% intervals)")
    axes.invert_yaxis()
    return axes


def main():
    parts = ("winnable", "ladder", "strategies", "habits", "rules")
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="holds a folder for each survey")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; by default all")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--plots", type=Path, help="an existing folder for the plots")
    asked = parser.parse_args()
    if unknown := set(asked.parts).difference(parts):
        parser.error(f"there is no part called {unknown.pop()}")
    findings = Findings(asked.folder, asked.jobs, asked.plots)
    for part in asked.parts or parts:
        getattr(findings, part)()


if __name__ == "__main__":
    main()
