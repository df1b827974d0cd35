"""A survey's two plots: how its estimate settled, and how its games ended."""

import io
from itertools import accumulate
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from .estimates import Tally
from .folder import Folder, write_whole
from .report import title

GREEN, GOLD = "#1f6f54", "#c8861a"


def draw_plots(folder: Folder, tally: Tally) -> None:
    heading = title(folder.settings)
    _save(_convergence(new_axes(heading), tally), folder.path / "win-rate.png")
    if folder.settings["player"] == "solver":
        _save(_effort(new_axes(heading), tally), folder.path / "nodes.png")
    else:
        _save(_cards_home(new_axes(heading), tally), folder.path / "cards-home.png")


def new_axes(heading: str, height: float = 4) -> Axes:
    # A Figure made without pyplot needs no screen.
    axes = Figure(figsize=(7, height), layout="constrained").subplots()
    axes.set_title(heading, loc="left", wrap=True)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(color="#e4e4e4")
    axes.set_axisbelow(True)
    return axes


def png(axes: Axes) -> bytes:
    picture = io.BytesIO()
    axes.figure.figure.savefig(picture, format="png", dpi=110)
    return picture.getvalue()


def _save(axes: Axes, file: Path) -> None:
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    write_whole(file, png(axes))


def _convergence(axes: Axes, tally: Tally) -> Axes:
    # The first few intervals are so wide that they would flatten the rest.
    history = [(deals, *span) for deals, span in tally.history if deals * 50 >= tally.deals]
    played, lows, highs = zip(*history, strict=True)
    axes.fill_between(played, lows, highs, color=GREEN, alpha=0.25, label="95% interval")
    axes.hlines(tally.bounds, 0, tally.deals, color=GREEN, label="over all the deals")
    axes.set(xlabel="deals played", ylabel="win rate", xlim=(0, tally.deals))
    axes.legend(frameon=False)
    return axes


def _cards_home(axes: Axes, tally: Tally) -> Axes:
    shares = [games / tally.deals for games in tally.cards_home.values()]
    axes.bar(list(tally.cards_home), shares, width=1, color=GREEN)
    axes.set(xlabel="cards on the foundations at the end", ylabel="share of deals")
    return axes


def _effort(axes: Axes, tally: Tally) -> Axes:
    powers = range(min(tally.effort, default=1), max(tally.effort, default=1) + 1)
    decided = accumulate(tally.effort[power] / tally.deals for power in powers)
    axes.plot([2**power for power in powers], list(decided), color=GREEN, marker="o")
    axes.set(xscale="log", xlabel="nodes searched", ylabel="deals decided", ylim=(0, 1.02))
    return axes
