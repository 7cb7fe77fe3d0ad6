"""A position, stored as the moves that lead to it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from .sizes import Size

WHITE_FLAG = 512
"""A move is row * columns + column (the area for a pass), plus this for White."""


@dataclass(frozen=True)
class Position:
    size: Size
    komi: float
    moves: NDArray[np.int16]
    white_to_move: bool

    @property
    def pass_index(self) -> int:
        return self.size.area

    def after(self, index: int) -> Position:
        code = np.int16(index + WHITE_FLAG * self.white_to_move)
        return replace(
            self, moves=np.append(self.moves, code), white_to_move=not self.white_to_move
        )

    def transformed(self, symmetry: int) -> Position:
        colors, indices = np.divmod(self.moves, WHITE_FLAG)
        moves = symmetry_table(self.size, symmetry)[indices] + colors * WHITE_FLAG
        return replace(self, moves=moves.astype(np.int16))


@cache
def symmetry_table(size: Size, symmetry: int) -> NDArray[np.int64]:
    """Where each point, and then the pass, goes under one of the eight symmetries. An oblong board
    keeps its shape, so there each of four comes twice."""
    grid = np.rot90(np.arange(size.area).reshape(size.rows, size.columns), symmetry % 4)
    is_mirrored = symmetry >= 4 if size.is_square else symmetry % 2 == 1
    return np.append((grid.T if is_mirrored else grid).ravel(), size.area)
