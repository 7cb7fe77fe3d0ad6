"""Batches of model-labelled positions, as the student's inputs and targets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from .native import Native, StudentInputs
from .position import symmetry_table
from .shards import OWNERSHIP_STEPS, Shard, is_held_out

Sample = tuple[Shard, int, int]
"""A shard, a position in it, and a symmetry."""
_SMALLEST_FULL_SIZE = 10
"""Smaller boards fill a batch no further, since each position has a cost of its own."""


@dataclass(frozen=True)
class Batch:
    size: int
    inputs: StudentInputs
    log_policy: Tensor
    ownership: Tensor
    lead: Tensor
    win_rate: Tensor


def make_batch(native: Native, samples: Sequence[Sample]) -> Batch:
    size = samples[0][0].size
    log_policy = np.empty((len(samples), size * size + 1), np.float32)
    ownership = np.empty((len(samples), size * size), np.float32)
    positions = []
    for row, (shard, index, symmetry) in enumerate(samples):
        destinations = symmetry_table(size, symmetry)
        log_policy[row, destinations] = shard.log_policy[index]
        ownership[row, destinations[:-1]] = shard.ownership[index]
        positions.append(shard.position(index).transformed(symmetry))
    inputs = native.student_inputs(positions)
    return Batch(
        size=size,
        inputs=inputs,
        log_policy=torch.from_numpy(log_policy),
        ownership=torch.from_numpy(ownership / OWNERSHIP_STEPS),
        lead=torch.tensor([shard.lead[index] for shard, index, _ in samples]) - inputs.lead_offset,
        win_rate=torch.tensor([shard.win_rate[index] for shard, index, _ in samples]),
    )


def _shard_paths(folder: Path, held_out: bool) -> list[Path]:
    paths = sorted(folder.glob("[0-9]*-*x*.npz"))
    return [path for path in paths if is_held_out(int(path.name.split("-")[0])) == held_out]


def held_out_shards(folder: Path) -> Iterator[Shard]:
    return map(Shard, _shard_paths(folder, held_out=True))


def fixed_draw(shard: Shard, count: int) -> np.ndarray:
    """The same positions every time, so that measurements compare."""
    return np.random.default_rng(0).permutation(len(shard))[:count]


def held_out_batches(folder: Path, native: Native, positions_per_size: int) -> Iterator[Batch]:
    for shard in held_out_shards(folder):
        indices = fixed_draw(shard, positions_per_size)
        for part in np.array_split(indices, max(1, len(indices) // 64)):
            yield make_batch(native, [(shard, index, index % 8) for index in part])


class TrainingSet:
    """Takes in new shards as they appear, so labelling can go on during training."""

    def __init__(self, folder: Path, native: Native, random: np.random.Generator) -> None:
        self._folder = folder
        self._native = native
        self._random = random
        self._first_symmetry = int(random.integers(8))
        self._shards: dict[Path, Shard] = {}
        self._uses: dict[Path, int] = {}
        self._orders: dict[Path, np.ndarray] = {}
        self.refresh()
        if not self._shards:
            raise SystemExit(f"no training shards in {folder}: label some positions first")

    def refresh(self) -> None:
        for path in _shard_paths(self._folder, held_out=False):
            if path not in self._shards:
                self._shards[path] = Shard(path)
                self._orders[path] = self._random.permutation(len(self._shards[path]))
                self._uses[path] = 0

    def counts(self) -> dict[int, int]:
        """Positions by board size."""
        counts: dict[int, int] = {}
        for shard in self._shards.values():
            counts[shard.size] = counts.get(shard.size, 0) + len(shard)
        return dict(sorted(counts.items()))

    def pick_size(self) -> int:
        """Each size in proportion to its shards."""
        shards = list(self._shards.values())
        return shards[self._random.integers(len(shards))].size

    def samples(self, size: int, points: int) -> list[Sample]:
        """With about `points` intersections in all."""
        paths = [path for path, shard in self._shards.items() if shard.size == size]
        # Shards that arrived late catch up with those that have been seen already.
        epochs = np.array([self._uses[path] / len(self._shards[path]) for path in paths])
        weights = np.exp(1.5 * (epochs.min() - epochs))
        count = max(1, points // max(size, _SMALLEST_FULL_SIZE) ** 2)
        chosen = self._random.choice(len(paths), count, p=weights / weights.sum())
        return [self._next_sample(paths[index]) for index in chosen]

    def batch(self, points: int) -> Batch:
        return make_batch(self._native, self.samples(self.pick_size(), points))

    def _next_sample(self, path: Path) -> Sample:
        self._uses[path] += 1
        order = self._orders[path]
        epoch, place = divmod(self._uses[path], len(order))
        # A position comes back in another of its eight orientations each time.
        return self._shards[path], int(order[place]), (place + epoch + self._first_symmetry) % 8
