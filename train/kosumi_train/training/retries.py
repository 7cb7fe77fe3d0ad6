"""Positions in which the student misjudged a group. They are rare, so they are shown again."""

from __future__ import annotations

import torch
from torch import Tensor

from ..batch import Batch


def misjudged_points(ownership_logits: Tensor, batch: Batch) -> Tensor:
    """For each position, the error in points, over those points where it is large."""
    errors = (ownership_logits.detach().tanh() - batch.labels.ownership).abs()
    return (errors * (errors > 0.5)).sum(1)


def is_worth_repeating(errors: Tensor, size: int) -> Tensor:
    """A worse mistake comes back more often, but none for ever: some are beyond the student."""
    chance = (errors / (errors + size)).clamp_max(0.85)
    return (errors > size / 2) & (torch.rand_like(errors) < chance)
