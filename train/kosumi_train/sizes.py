"""How the work is shared among the board sizes, and how many boards make a batch."""

from __future__ import annotations

from collections import Counter

import numpy as np

_SIZE_CYCLE = (19, 9, 13, 19, 19, 19, 19, 13, 19, 0, 19, 19, 19, 13, 19, 19)
"""The 0 stands for each of the other sizes in turn. 9x9 gets little: it has its own network."""
_OTHER_SIZES = (7, 11, 5, 15, 8, 6, 10, 17, 4, 12, 14, 3, 16, 18)
_PERIOD = len(_SIZE_CYCLE) * len(_OTHER_SIZES)
_SMALLEST_FULL_SIZE = 10
"""Smaller boards fill a batch no further, since each position has a cost of its own."""


def positions_in(points: int, size: int) -> int:
    """How many positions make a batch of about `points` intersections."""
    return max(1, points // max(size, _SMALLEST_FULL_SIZE) ** 2)


def size_in_turn(number: int) -> int:
    cycle, step = divmod(number, len(_SIZE_CYCLE))
    return _SIZE_CYCLE[step] or _OTHER_SIZES[cycle % len(_OTHER_SIZES)]


def draw_size(random: np.random.Generator) -> int:
    return size_in_turn(int(random.integers(_PERIOD)))


SIZE_SHARES = {
    size: count / _PERIOD for size, count in Counter(map(size_in_turn, range(_PERIOD))).items()
}
