"""A survey's result in memory: its win rate, its games, and how it compares with another."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from ..engine import Game
from ..engine.deals import deal_number
from ..engine.errors import wrong_type
from .errors import SurveyError
from .estimates import Interval, Tally, compare
from .extra import require
from .playing import Row, played
from .report import lines, points, title
from .settings import Survey

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, repr=False)
class Comparison:
    """One result's win rate less another's, on the deals that both played."""

    titles: tuple[str, str]
    rates: tuple[float, float]
    deals: int
    only_here: list[int]
    """The deals that the first won and the second lost."""
    only_there: list[int]
    bounds: Interval
    """The difference if every unknown deal goes against the first, and if every one goes for it."""
    interval: Interval
    """A paired 95% interval that spans both bounds."""

    @property
    def difference(self) -> float:
        """The lower bound. Only the solver leaves deals unknown, so the bounds mostly agree."""
        return self.bounds[0]

    @property
    def better(self) -> bool | None:
        """Whether the first wins more. None if the interval includes no difference."""
        low, high = self.interval
        return True if low > 0 else False if high < 0 else None

    def __bool__(self) -> bool:
        raise TypeError("A comparison is neither true nor false. Ask for its `better`.")

    def __repr__(self) -> str:
        ours, theirs = (
            f"{name}: {rate:.1%}" for name, rate in zip(self.titles, self.rates, strict=True)
        )
        verdict = {
            True: "The first wins more.",
            False: "The second wins more.",
            None: "These deals do not show which wins more.",
        }
        return (
            f"First: {ours}\nSecond: {theirs}\n"
            f"{points(self.bounds)} points on {self.deals:,} deals "
            f"(paired 95% interval {points(self.interval)}).\n"
            f"Won only by the first {len(self.only_here):,}, "
            f"only by the second {len(self.only_there):,}.\n"
            f"{verdict[self.better]}"
        )


class Result:
    """What `run` returns. It keeps a row for each deal, and plays a game again when asked."""

    def __init__(
        self, survey: Survey, rows: Sequence[Row], own: Callable[..., object] | None = None
    ) -> None:
        self._survey, self._own = survey, own
        self._rows = {int(row.deal): row for row in rows}

    @property
    def rate(self) -> float:
        """The share of deals won. A deal that the solver left unknown counts as not won."""
        return self._tally.bounds[0]

    @property
    def interval(self) -> Interval:
        """A 95% Wilson interval for the win rate, widened by any unknown deals."""
        return self._tally.interval

    def deals(self, outcome: str | None = None) -> list[int]:
        """The deals' numbers, or only those of deals that were "won", "lost" or "unknown"."""
        if outcome not in (None, "won", "lost", "unknown"):
            raise ValueError(f'An outcome is "won", "lost" or "unknown", not {outcome!r}.')
        return [number for number, row in self._rows.items() if outcome in (None, row.outcome)]

    def game(self, deal: int | str) -> Game:
        """The player's game of one deal, at its end. The solver's has moves only if it won."""
        number = deal_number(deal)
        if number not in self._rows:
            raise SurveyError(f"Deal {number} is not in this survey.")
        row, moves = played(self._survey, number, self._own)
        if row != self._rows[number]:
            raise SurveyError(
                f"The player did not repeat its game of deal {number}. Either it has changed, or "
                "it keeps state between games, or it uses chance other than its `rng`."
            )
        game = Game.deal(self._survey.rules, number)
        for move in moves:
            game.play(move)
        return game

    def against(self, other: "Result") -> Comparison:
        """Compare two results deal by deal. They must be of the same deal numbers."""
        if not isinstance(other, Result):
            raise wrong_type("other", "the result of another run", other)
        if alone := self._rows.keys() ^ other._rows.keys():
            raise SurveyError(
                f"Deal {min(alone)} is in only one of these surveys. Run both on the same deals."
            )
        found = compare(self._played, other._played)
        spans = (tuple(found[key]) for key in ("bounds", "interval"))
        here, there = (
            sorted({*won.deals("won")} & {*lost.deals("lost")})
            for won, lost in ((self, other), (other, self))
        )
        titles, rates = (self._title, other._title), (self.rate, other.rate)
        return Comparison(titles, rates, len(self), here, there, *spans)

    def plot(self) -> "Figure":
        """The command's two plots, side by side."""
        require("matplotlib")
        from .plots import side_by_side

        return side_by_side(self._title, self._tally, solver=self._survey.player == "solver")

    def to_arrow(self) -> Any:
        """A `pyarrow.Table` with a row for each deal."""
        require("pyarrow")
        from .folder import table_of

        return table_of([*self._rows.values()])

    def to_pandas(self) -> Any:
        """A `pandas.DataFrame` with a row for each deal."""
        require("pandas")
        frame = self.to_arrow().to_pandas()
        # Arrow holds a deal's number as text, since it may be too long for 64 bits.
        return frame.assign(deal=[*self._rows]).astype({"nodes": "Int64"})

    def to_json(self) -> dict[str, Any]:
        """The report, as `harp survey --json` prints it."""
        return self._survey.to_json() | self._tally.to_json()

    def __len__(self) -> int:
        return len(self._rows)

    def __repr__(self) -> str:
        return "\n".join(lines(self.to_json())) if self._rows else f"{self._title}\nNo deals."

    def _repr_html_(self) -> str | None:
        if not self._rows or not find_spec("matplotlib"):  # A notebook then shows the text.
            return None
        from .plots import png

        picture = b64encode(png(self.plot())).decode()
        words = escape(repr(self)).replace("\n", "<br>")
        return (
            f'<p>{words}</p><img alt="Plots of the survey" src="data:image/png;base64,{picture}">'
        )

    @property
    def _played(self) -> list[Row]:
        if not self._rows:
            raise SurveyError("This survey has no deals.")
        return [*self._rows.values()]

    @cached_property
    def _tally(self) -> Tally:
        return Tally.of(self._played)

    @property
    def _title(self) -> str:
        return title(self._survey.to_json())
