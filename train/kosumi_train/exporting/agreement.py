"""What quantising costs: how close each form of a network comes to the teacher."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import torch
from torch import Tensor

from ..batch import Batch
from ..network.backend import Backend
from ..network.model import Prediction, Student
from ..training.dataset import fixed_draw, held_out_shards, make_batch
from ..training.loss import losses, top_move_agreement

_POSITIONS = 8000
_BATCH = 64


def _figures(prediction: Prediction, batch: Batch) -> Tensor:
    terms = losses(prediction, batch)
    top = top_move_agreement(prediction.policy_logits, batch)
    return torch.stack([top, terms["policy"], terms["win"]])


@torch.no_grad()
def compare_with_float(
    student: Student, network: Path, shards: Path, backend: Backend
) -> Iterator[str]:
    """A line for each held-out shard."""
    for shard in held_out_shards(shards):
        indices = fixed_draw(shard, _POSITIONS)
        positions = [shard.position(index) for index in indices]
        by_engine = backend.native.evaluate(backend.native.open_network(network), positions)
        sums = torch.zeros(2, 3)
        for start in range(0, len(indices), _BATCH):
            rows = slice(start, start + _BATCH)
            batch = make_batch(backend, [(shard, index, 0) for index in indices[rows]])
            in_floats = student(batch.inputs)
            in_bytes = replace(
                in_floats,
                policy_logits=by_engine.log_policy[rows],
                win_logit=by_engine.win_rate[rows].logit(1e-6),
            )
            sums += torch.stack([_figures(p, batch) for p in (in_floats, in_bytes)]) * len(
                batch.labels
            )
        yield f"{shard.size} " + "; ".join(
            f"{form}: top move {top:.2%}, policy {policy:.4f}, win {win:.4f}"
            for form, (top, policy, win) in zip(
                ("float", "int8"), (sums / len(indices)).tolist(), strict=True
            )
        )
