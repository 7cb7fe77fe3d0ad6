"""Positions in which the student misjudged a group. They are rare, so they are shown again."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from torch import Tensor

from .dataset import Batch, Sample

_LARGEST_SHARE = 0.3
_LEAST_WAITING = 300
"""So that many other batches pass before a position comes back."""


def misjudged_points(ownership_logits: Tensor, batch: Batch) -> list[float]:
    """For each position, the error in points, over those points where it is large."""
    errors = (ownership_logits.detach().tanh() - batch.ownership).abs()
    return (errors * (errors > 0.5)).sum(1).tolist()


class Retries:
    def __init__(self, random: np.random.Generator) -> None:
        self._random = random
        self._waiting: dict[int, list[Sample]] = defaultdict(list)

    def add(self, samples: Sequence[Sample], errors: Sequence[float]) -> None:
        """A worse mistake comes back more often, but none for ever: some are beyond the student."""
        for (shard, index, _), error in zip(samples, errors, strict=True):
            size = shard.size
            if error > size / 2 and self._random.random() < min(0.85, error / (error + size)):
                self._waiting[size].append((shard, index, int(self._random.integers(8))))

    def mixed_into(self, fresh: list[Sample]) -> list[Sample]:
        """As many samples as `fresh`, of its board size."""
        waiting = self._waiting[fresh[0][0].size]
        count = max(0, min(len(waiting) - _LEAST_WAITING, int(len(fresh) * _LARGEST_SHARE)))
        again = [waiting.pop(int(self._random.integers(len(waiting)))) for _ in range(count)]
        return again + fresh[count:]
