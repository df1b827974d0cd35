"""A survey's two plots: how its estimate settled, and how its games ended."""

import io
from collections.abc import Callable
from itertools import accumulate

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from .estimates import Tally
from .folder import Folder, write_whole
from .report import title

GREEN, GOLD = "#1f6f54", "#c8861a"
_Plot = Callable[[Axes, Tally], None]


def draw_plots(folder: Folder, tally: Tally) -> None:
    heading = title(folder.settings)
    for name, draw in _plots(solver=folder.settings["player"] == "solver").items():
        axes = new_axes(heading)
        _fill(axes, draw, tally)
        write_whole(folder.path / f"{name}.png", png(axes))


def side_by_side(heading: str, tally: Tally, *, solver: bool) -> Figure:
    figure = Figure(figsize=(9, 3.2), layout="constrained")
    figure.suptitle(heading, wrap=True)
    for axes, draw in zip(figure.subplots(1, 2), _plots(solver=solver).values(), strict=True):
        _fill(_plain(axes), draw, tally)
    return figure


def new_axes(heading: str, height: float = 4) -> Axes:
    # A Figure made without pyplot needs no screen.
    axes = Figure(figsize=(7, height), layout="constrained").subplots()
    axes.set_title(heading, loc="left", wrap=True)
    return _plain(axes)


def png(drawn: Axes | Figure) -> bytes:
    picture = io.BytesIO()
    figure = drawn if isinstance(drawn, Figure) else drawn.figure.figure
    figure.savefig(picture, format="png", dpi=110)
    return picture.getvalue()


def _plain(axes: Axes) -> Axes:
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(color="#e4e4e4")
    axes.set_axisbelow(True)
    return axes


def _plots(*, solver: bool) -> dict[str, _Plot]:
    return {"win-rate": _convergence} | (
        {"nodes": _effort} if solver else {"cards-home": _cards_home}
    )


def _fill(axes: Axes, draw: _Plot, tally: Tally) -> None:
    draw(axes, tally)
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _convergence(axes: Axes, tally: Tally) -> None:
    # The first few intervals are so wide that they would flatten the rest.
    history = [(deals, *span) for deals, span in tally.history if deals * 50 >= tally.deals]
    played, lows, highs = zip(*history, strict=True)
    axes.fill_between(played, lows, highs, color=GREEN, alpha=0.25, label="95% interval")
    axes.hlines(tally.bounds, 0, tally.deals, color=GREEN, label="over all the deals")
    axes.set(xlabel="deals played", ylabel="win rate", xlim=(0, tally.deals))
    axes.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    axes.legend(edgecolor="none")


def _cards_home(axes: Axes, tally: Tally) -> None:
    shares = [games / tally.deals for games in tally.cards_home.values()]
    axes.bar(list(tally.cards_home), shares, width=1, color=GREEN)
    axes.set(xlabel="cards on the foundations at the end", ylabel="share of deals")


def _effort(axes: Axes, tally: Tally) -> None:
    powers = range(min(tally.effort, default=1), max(tally.effort, default=1) + 1)
    decided = accumulate(tally.effort[power] / tally.deals for power in powers)
    axes.plot([2**power for power in powers], list(decided), color=GREEN, marker="o")
    axes.set(xscale="log", xlabel="nodes searched", ylabel="deals decided", ylim=(0, 1.02))
