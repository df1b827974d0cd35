"""An analysis as a picture, for notebooks."""

from collections.abc import Sequence

from ...messages import Message

_LEFT, _TOP, _WIDTH, _HEIGHT = 44, 34, 520, 160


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
    marks = (
        f'<circle cx="{x(at)}" cy="{y(chances[at])}" r="8" fill="#c01f2a"/>'
        f'<text x="{x(at)}" y="{y(chances[at]) + 4}" text-anchor="middle" fill="#fff">{n}</text>'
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
