"""Board sizes: how the work is shared among them, and how many boards make a batch."""

from __future__ import annotations

import math
from collections import Counter
from typing import NamedTuple

import numpy as np


class Size(NamedTuple):
    columns: int
    rows: int

    @property
    def area(self) -> int:
        return self.columns * self.rows

    @property
    def side(self) -> float:
        """Of a square with the same area. It stands for the size, in the engine as well."""
        return math.sqrt(self.area)

    @property
    def is_square(self) -> bool:
        return self.columns == self.rows

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"


def square(side: int) -> Size:
    return Size(side, side)


_SIDE_CYCLE = (19, 9, 13, 19, 19, 19, 19, 13, 19, 0, 19, 19, 19, 13, 19, 19)
"""The 0 stands for each of the other sides in turn. 9x9 gets little: it has its own network."""
_OTHER_SIDES = (7, 11, 5, 15, 8, 6, 10, 17, 4, 12, 14, 3, 16, 18)
_PERIOD = len(_SIDE_CYCLE) * len(_OTHER_SIDES)
_OBLONGS = ((13, 9), (5, 19), (19, 9), (5, 7), (13, 19), (12, 3), (7, 11), (16, 6), (4, 9), (9, 7))
"""Some stand upright and some lie on their sides, since no batch is given a quarter turn."""
_OBLONG_SHARE = 1 / 16
_LEAST_AREA = 100
"""Smaller boards fill a batch no further, since each position has a cost of its own."""


def positions_in(points: int, size: Size) -> int:
    """How many positions make a batch of about `points` intersections."""
    return max(1, points // max(size.area, _LEAST_AREA))


def square_in_turn(number: int) -> Size:
    cycle, step = divmod(number, len(_SIDE_CYCLE))
    return square(_SIDE_CYCLE[step] or _OTHER_SIDES[cycle % len(_OTHER_SIDES)])


def oblong_in_turn(number: int) -> Size:
    return Size(*_OBLONGS[number % len(_OBLONGS)])


SIZE_SHARES = {
    size: (1 - _OBLONG_SHARE) * count / _PERIOD
    for size, count in Counter(map(square_in_turn, range(_PERIOD))).items()
} | {Size(*sides): _OBLONG_SHARE / len(_OBLONGS) for sides in _OBLONGS}
"""Of the batches of fresh positions."""


def draw_size(random: np.random.Generator) -> Size:
    return list(SIZE_SHARES)[random.choice(len(SIZE_SHARES), p=list(SIZE_SHARES.values()))]
