"""Lines in which Kosumi's search plays against the teacher.

A search steers towards whatever its network overrates, and an opponent who knows better lets it.
So a network errs far more in its own games than in anybody else's.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..native import Native, NetworkHandle
from ..sizes import Size
from .lines import Line, LineSource

_PLAYOUTS = 40
"""More would find errors sooner, but these already take longer than the labels."""
_MOVES_PER_POINT = 0.3
_TEACHER_TEMPERATURE = 0.8
_WILD_RATE = 0.02
_REBALANCE_RATE = 0.3


@dataclass
class Duel(Line):
    native: Native
    network: NetworkHandle
    kosumi_is_white: bool

    def _chosen_move(
        self, log_policy: NDArray[np.float32], lead: float, random: np.random.Generator
    ) -> tuple[int, float | None]:
        # Komi follows only Kosumi's count. The teacher's would give away which groups are dead.
        if self.position.white_to_move == self.kosumi_is_white:
            return self.native.best_move(self.network, self.position, _PLAYOUTS, random)
        return super()._chosen_move(log_policy, lead, random)[0], None


def usual_duel_moves(size: Size) -> float:
    return _MOVES_PER_POINT * size.area


def duel(source: LineSource, network: NetworkHandle) -> Duel:
    start, random = source.unfinished_game(), source.random
    moves = 2 + int(usual_duel_moves(start.size) * random.uniform(0.5, 1.5))
    style = _TEACHER_TEMPERATURE, _WILD_RATE, _REBALANCE_RATE
    kosumi_is_white = bool(random.integers(2))
    return Duel(start, moves, *style, source.native, network, kosumi_is_white)
