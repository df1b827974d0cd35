"""Isotonic regression, since only a new card can raise a chance.

Between two new cards the evaluator's figure can still rise: by noise, or where the player finds a
better line than the coach's. The graph takes the nearest figures that never do.
"""

from collections.abc import Sequence
from itertools import accumulate, groupby, pairwise

_CLOSE, _FAR = 5, 15
"""In points. Few figures should move further than the first, and none further than the second."""
_STEEP = 5
_BESIDE_A_DROP = 60
"""The weight of the figures around a steep drop. The tutor has stated it, so it should stand."""


def never_rising(points: Sequence[int]) -> list[int]:
    """The figures in points, moved as little as may be. The fit itself makes none 0."""
    sure = max((at + 1 for at, figure in enumerate(points) if figure == 100), default=0)
    alive = max((at + 1 for at, figure in enumerate(points) if figure), default=0)
    middle = _fitted([max(figure, 1) for figure in points[sure:alive]])
    return [100] * sure + middle + [0] * (len(points) - alive)


def _fitted(points: list[int]) -> list[int]:
    """By dynamic programming. Equal neighbours lie on one line of the coach's, and stay equal."""
    if all(one >= other for one, other in pairwise(points)):
        return points
    figures, counts = zip(*((key, len([*run])) for key, run in groupby(points)), strict=True)
    drops = [False, *(one - other >= _STEEP for one, other in pairwise(figures)), False]
    levels = range(max(figures), min(figures) - 1, -1)
    least, rows = [0] * len(levels), []
    for at, (figure, count) in enumerate(zip(figures, counts, strict=True)):
        extra = _BESIDE_A_DROP * (drops[at] or drops[at + 1])
        gaps = (abs(level - figure) for level in levels)
        rows.append([so_far + _loss(gap, count, extra) for so_far, gap in zip(least, gaps)])  # noqa: B905
        least = [*accumulate(rows[-1], min)]
    fitted, lowest = list[int](), len(levels) - 1
    for row, count in zip(reversed(rows), reversed(counts), strict=True):
        lowest = min(range(lowest + 1), key=row.__getitem__)
        fitted += [levels[lowest]] * count
    return fitted[::-1]


def _loss(gap: int, count: int, extra: int) -> int:
    return (count + extra) * gap + 60 * count * (gap > _CLOSE) + 2000 * max(gap - _FAR, 0) ** 2
