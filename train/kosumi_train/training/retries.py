"""Positions in which the student misjudged a group. They are rare, so they are shown again."""

from __future__ import annotations

import torch
from torch import Tensor

from ..sizes import Size


def is_worth_repeating(errors: Tensor, size: Size) -> Tensor:
    """A worse mistake comes back more often, but none for ever: some are beyond the student."""
    chance = (errors / (errors + size.side)).clamp_max(0.85)
    return (errors > size.side / 2) & (torch.rand_like(errors) < chance)
