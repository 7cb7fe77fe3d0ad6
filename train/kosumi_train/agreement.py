"""What quantising costs: how often each form of a network picks the teacher's first move."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch

from .backend import Backend
from .dataset import fixed_draw, held_out_shards, make_batch
from .loss import top_move_agreement
from .model import Student

_POSITIONS = 8000
_BATCH = 64


@torch.no_grad()
def compare_with_float(
    student: Student, network: Path, shards: Path, backend: Backend
) -> Iterator[str]:
    """A line for each held-out shard."""
    for shard in held_out_shards(shards):
        indices = fixed_draw(shard, _POSITIONS)
        in_floats = 0.0
        for start in range(0, len(indices), _BATCH):
            batch = make_batch(backend, [(shard, i, 0) for i in indices[start : start + _BATCH]])
            share = top_move_agreement(student(batch.inputs).policy_logits, batch)
            in_floats += float(share) * len(batch.labels) / len(indices)
        moves = backend.native.top_moves(network, [shard.position(index) for index in indices])
        in_bytes = np.mean(shard.log_policy[indices].argmax(1) == moves)
        yield f"{shard.size}x{shard.size} top move: float {in_floats:.2%}, int8 {in_bytes:.2%}"
