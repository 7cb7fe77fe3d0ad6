"""Model-labelled positions on disk. A shard is one file of one board size."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ..batch import Labels
from ..position import Position
from ..sizes import Size

OWNERSHIP_STEPS = 127


def shard_path(folder: Path, size: Size, number: int) -> Path:
    return folder / f"{number:06d}-{size}.npz"


def is_held_out(number: int) -> bool:
    """Held-out shards come from games of their own, and are never trained on."""
    return number < 3


def write_shard(path: Path, positions: Sequence[Position], labels: Sequence[Labels]) -> None:
    unfinished = path.with_suffix(f".{os.getpid()}.tmp")
    ownership = np.concatenate([batch.ownership for batch in labels])
    with unfinished.open("wb") as file:
        np.savez(
            file,
            size=positions[0].size,
            komi=np.array([position.komi for position in positions], np.float32),
            white_to_move=np.array([position.white_to_move for position in positions]),
            moves=np.concatenate([position.moves for position in positions]),
            move_counts=np.array([len(position.moves) for position in positions], np.int16),
            log_policy=np.concatenate([batch.log_policy for batch in labels]).astype(np.float16),
            win_rate=np.concatenate([batch.win_rate for batch in labels]),
            lead=np.concatenate([batch.lead for batch in labels]),
            ownership=np.round(ownership * OWNERSHIP_STEPS).astype(np.int8),
        )
    unfinished.replace(path)


class Shard:
    def __init__(self, path: Path) -> None:
        with np.load(path) as arrays:
            # One number stands for a square board.
            self.size = Size(*np.broadcast_to(arrays["size"], 2).tolist())
            self.log_policy = arrays["log_policy"]
            self.win_rate = arrays["win_rate"]
            self.lead = arrays["lead"]
            self.ownership = arrays["ownership"]
            self._komi = arrays["komi"]
            self._white_to_move = arrays["white_to_move"]
            self._moves = arrays["moves"]
            self._offsets = np.append(0, np.cumsum(arrays["move_counts"]))

    def __len__(self) -> int:
        return len(self.lead)

    def position(self, index: int) -> Position:
        moves = self._moves[self._offsets[index] : self._offsets[index + 1]]
        komi, white_to_move = float(self._komi[index]), bool(self._white_to_move[index])
        return Position(self.size, komi, moves, white_to_move)
