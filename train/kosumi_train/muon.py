"""Muon: momentum whose update to each convolution is orthogonalised."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor

_MOMENTUM = 0.9
_WEIGHT_DECAY = 0.03


def orthogonalise(matrices: Tensor) -> Tensor:
    """Pushes the singular values of a batch of wide matrices towards 1, by Newton-Schulz steps."""
    x: Tensor = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(
            x, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445
        )
    return x


class Muon:
    def __init__(self, weights: Sequence[Tensor]) -> None:
        by_shape: dict[torch.Size, list[Tensor]] = {}
        for weight in weights:
            by_shape.setdefault(weight.shape, []).append(weight)
        self._groups = list(by_shape.values())
        self.momenta = [
            group[0].new_zeros(len(group), *group[0].flatten(1).shape) for group in self._groups
        ]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for group, momentum in zip(self._groups, self.momenta, strict=True):
            gradients = torch.stack([w.grad.flatten(1) for w in group if w.grad is not None])
            momentum.lerp_(gradients, 1 - _MOMENTUM)
            updates = orthogonalise(gradients.lerp_(momentum, _MOMENTUM))
            for weight, update in zip(group, updates, strict=True):
                weight.mul_(1 - rate * _WEIGHT_DECAY).sub_(update.view(weight.shape), alpha=rate)
