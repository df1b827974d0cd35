"""An analysis as a picture, for notebooks."""

from collections.abc import Iterator, Sequence

from ...messages import Message

_LEFT, _TOP, _WIDTH, _HEIGHT = 44, 34, 520, 160
_MARK = 17
"""The room that a key moment's number needs."""


def graph_svg(chances: Sequence[float], mistakes: Sequence[int], accuracy: float) -> str:
    """The chance before each move, with the key moments numbered."""
    last, right, foot = len(chances) - 1, _LEFT + _WIDTH, _TOP + _HEIGHT

    def x(at: int) -> float:
        return round(_LEFT + _WIDTH * at / (last or 1), 1)

    def y(chance: float) -> float:
        return round(foot - _HEIGHT * chance, 1)

    line = " ".join(f"{x(at)},{y(chance)}" for at, chance in enumerate(chances))
    heading = Message("pictures.graph", accuracy=round(accuracy))
    end = Message("pictures.last_move", number=last)
    levels = (
        f'<path d="M{_LEFT} {y(level)}H{right}" stroke="#d8d4c4"/>'
        f'<text x="{_LEFT - 6}" y="{y(level) + 4}" text-anchor="end">{level:.0%}</text>'
        for level in (0, 0.5, 1)
    )
    in_order = sorted(mistakes)
    place = dict(zip(in_order, _side_by_side([x(at) for at in in_order]), strict=True))
    marks = (
        f'<circle cx="{place[at]}" cy="{y(chances[at])}" r="8" fill="#c01f2a"/><text '
        f'x="{place[at]}" y="{y(chances[at]) + 4}" text-anchor="middle" fill="#fff">{n}</text>'
        for n, at in enumerate(mistakes, 1)
    )
    size = f'width="{right + 16}" height="{foot + 28}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12" '
        f'role="img"><title>{heading}</title><rect {size} rx="10" fill="#fffdf6"/>'
        f'<text x="{_LEFT}" y="19" font-weight="bold">{heading}</text>{"".join(levels)}'
        f'<polygon points="{_LEFT},{foot} {line} {x(last)},{foot}" fill="#17573f" opacity=".15"/>'
        f'<polyline points="{line}" fill="none" stroke="#17573f" stroke-width="2"/>{"".join(marks)}'
        f'<text x="{right}" y="{foot + 18}" text-anchor="end">{end}</text></svg>'
    )


def _side_by_side(places: Sequence[float]) -> Iterator[float]:
    """Each is halfway between where those on its left would push it, and where the rest would."""
    for index in range(len(places)):
        pushed = [place + (index - other) * _MARK for other, place in enumerate(places)]
        halfway = (max(pushed[: index + 1]) + min(pushed[index:])) / 2
        last_place = _LEFT + _WIDTH - (len(places) - 1 - index) * _MARK
        yield round(min(max(halfway, _LEFT + index * _MARK), last_place), 1)
