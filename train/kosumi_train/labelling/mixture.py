"""Which lines of play supply fresh positions."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..native import Native, NetworkHandle
from ..sizes import Size
from .duels import duel, usual_duel_moves
from .game_records import GameCollection
from .lines import Line, LineSource

_SIEGE_SHARE = 0.04
_ENDING_SHARE = 0.08
_EXCURSION_MOVES = 10
_WHOLE_GAME_SHARE = 0.5
"""Longer lines than for shards: finding a start can take longer than a label."""
_DUEL_POSITIONS = 0.2
"""For each other position. A duel's search makes its positions the dearest."""


@dataclass(frozen=True)
class Supply:
    games: GameCollection
    only_size: Size | None = None
    duellist: Path | None = None
    """The network that plays in duels, in place of the embedded one."""


class Mixture:
    """Starts lines of every kind on one board size."""

    def __init__(
        self,
        native: Native,
        size: Size,
        games: GameCollection,
        duellist: NetworkHandle,
        random: np.random.Generator,
    ) -> None:
        own_games = games.of_size(size, held_out=False)
        self._source = LineSource(
            native, size, own_games, random, _EXCURSION_MOVES, _WHOLE_GAME_SHARE
        )
        self._duellist = duellist
        other_moves = _EXCURSION_MOVES * (1 + _WHOLE_GAME_SHARE)
        odds = _DUEL_POSITIONS * other_moves / usual_duel_moves(size)
        self._duel_share = odds / (1 + odds)

    def __call__(self) -> Line:
        source = self._source
        if source.random.random() < self._duel_share:
            return duel(source, self._duellist)
        draw = source.random.random()
        if draw < _SIEGE_SHARE:
            return source.siege()
        return source.ending() if draw > 1 - _ENDING_SHARE and source.has_endings else source()
