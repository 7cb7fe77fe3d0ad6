"""Batches from the shards in a folder."""

from __future__ import annotations

import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import batched
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from ..batch import Batch, Labels
from ..labelling.shards import OWNERSHIP_STEPS, Shard, is_held_out
from ..network.backend import Backend
from ..position import symmetry_table
from ..sizes import Size
from .retries import is_worth_repeating
from .source import Feedback

Sample = tuple[Shard, int, int]
"""A shard, a position in it, and a symmetry."""
_LARGEST_RETRY_SHARE = 0.3
_LEAST_WAITING_RETRIES = 300
"""So that many other batches pass before a misjudged position comes back."""
_LOPSIDED_SHARE = 0.2
"""Of the board, by which one side is ahead."""


def make_batch(backend: Backend, samples: Sequence[Sample]) -> Batch:
    size = samples[0][0].size
    log_policy = np.empty((len(samples), size.area + 1), np.float32)
    ownership = np.empty((len(samples), size.area), np.float32)
    positions = []
    for row, (shard, index, symmetry) in enumerate(samples):
        destinations = symmetry_table(size, symmetry)
        log_policy[row, destinations] = shard.log_policy[index]
        ownership[row, destinations[:-1]] = shard.ownership[index]
        positions.append(shard.position(index).transformed(symmetry))
    labels = Labels(
        log_policy=torch.from_numpy(log_policy),
        win_rate=torch.tensor([shard.win_rate[index] for shard, index, _ in samples]),
        lead=torch.tensor([shard.lead[index] for shard, index, _ in samples]),
        ownership=torch.from_numpy(ownership / OWNERSHIP_STEPS),
    )
    inputs = backend.native.student_inputs(positions)
    return Batch(inputs.to(backend.device), labels.to(backend.device))


def _shard_paths(folder: Path, held_out: bool) -> list[Path]:
    paths = sorted(folder.glob("[0-9]*-*x*.npz"))
    return [path for path in paths if is_held_out(int(path.name.split("-")[0])) == held_out]


def held_out_shards(folder: Path) -> Iterator[Shard]:
    return map(Shard, _shard_paths(folder, held_out=True))


def fixed_draw(shard: Shard, count: int) -> np.ndarray:
    """The same positions every time, so that measurements compare."""
    return np.random.default_rng(0).permutation(len(shard))[:count]


class TrainingSet:
    """Takes in new shards as they appear, so labelling can go on during training."""

    def __init__(
        self, folder: Path, backend: Backend, random: np.random.Generator, retries: bool = True
    ) -> None:
        """`retries` says whether misjudged positions come back."""
        self._has_retries = retries
        self._folder = folder
        self._backend = backend
        self._random = random
        self._first_symmetry = int(random.integers(8))
        self._shards: dict[Path, Shard] = {}
        self._uses: dict[Path, int] = {}
        self._orders: dict[Path, np.ndarray] = {}
        self._retries: dict[Size, list[Sample]] = defaultdict(list)
        self._lock = threading.Lock()
        if self.refresh() == 0:
            raise SystemExit(f"no training shards in {folder}: label some positions first")

    def refresh(self) -> int:
        for path in _shard_paths(self._folder, held_out=False):
            if path not in self._shards:
                self._shards[path] = Shard(path)
                self._orders[path] = self._random.permutation(len(self._shards[path]))
                self._uses[path] = 0
        return sum(map(len, self._shards.values()))

    def next_size(self) -> Size:
        """Each size in proportion to its shards."""
        shards = list(self._shards.values())
        return shards[self._random.integers(len(shards))].size

    def draw(self, size: Size, count: int) -> tuple[Batch, Feedback]:
        with self._lock:
            waiting = self._retries[size]
            repeats = min(len(waiting) - _LEAST_WAITING_RETRIES, int(count * _LARGEST_RETRY_SHARE))
            samples = [waiting.pop(self._random.integers(len(waiting))) for _ in range(repeats)]
            samples += self._samples_in_turn(size, count - len(samples))
        return make_batch(self._backend, samples), partial(self._note_errors, samples)

    def held_out(self, thorough: bool) -> Iterator[Batch]:
        for shard in held_out_shards(self._folder):
            indices = fixed_draw(shard, 8000 if thorough else 384)
            for part in np.array_split(indices, max(1, len(indices) // 64)):
                yield make_batch(self._backend, [(shard, index, index % 8) for index in part])

    def lopsided(self, count: int) -> Iterator[Batch]:
        """Up to `count` positions in which one side is far ahead, evenly from the shards."""
        for shard in self._shards.values():
            shares = np.abs(shard.ownership.mean(1)) / OWNERSHIP_STEPS
            indices = self._random.permutation(np.flatnonzero(shares > _LOPSIDED_SHARE))
            for part in batched(indices[: count // len(self._shards)], 64):
                yield make_batch(self._backend, [(shard, index, index % 8) for index in part])

    def _note_errors(self, samples: Sequence[Sample], errors: Tensor) -> None:
        if not self._has_retries:
            return
        size = samples[0][0].size
        with self._lock:
            for row in is_worth_repeating(errors, size).nonzero().flatten().tolist():
                shard, index, _ = samples[row]
                self._retries[size].append((shard, index, int(self._random.integers(8))))

    def _samples_in_turn(self, size: Size, count: int) -> list[Sample]:
        paths = [path for path, shard in self._shards.items() if shard.size == size]
        # Shards that arrived late catch up with those that have been seen already.
        epochs = np.array([self._uses[path] / len(self._shards[path]) for path in paths])
        weights = np.exp(1.5 * (epochs.min() - epochs))
        chosen = self._random.choice(len(paths), count, p=weights / weights.sum())
        return [self._next_sample(paths[index]) for index in chosen]

    def _next_sample(self, path: Path) -> Sample:
        self._uses[path] += 1
        order = self._orders[path]
        epoch, place = divmod(self._uses[path], len(order))
        # A position comes back in another of its eight orientations each time.
        return self._shards[path], int(order[place]), (place + epoch + self._first_symmetry) % 8
