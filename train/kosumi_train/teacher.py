"""Evaluates positions with a KataGo network, in batches.

This labels several times as many positions a second as the katago program does on one core.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from .layers import convolve, in_panels, winograd_filters
from .native import Native
from .position import Position
from .teacher_file import Affine, Block, Pooling, TeacherWeights

ILLEGAL_LOGIT = -1000.0
_GLOBAL_INPUTS = 19
_KOMI_INPUT, _PARITY_INPUT = 5, 18
_POINTS_PER_UNIT = 20.0


@dataclass(frozen=True)
class Labels:
    """For a batch of positions, each from the side of the player to move."""

    log_policy: NDArray[np.float32]
    win_rate: NDArray[np.float32]
    lead: NDArray[np.float32]
    ownership: NDArray[np.float32]


def _activate(norm: Affine, x: Tensor) -> Tensor:
    return torch.addcmul(norm.shift, x, norm.scale).relu_()


def _pointwise(x: Tensor, weight: Tensor) -> Tensor:
    return x @ weight.flatten(1).T


def _pool(pooling: Pooling, x: Tensor) -> Tensor:
    x = _activate(pooling.norm, x)
    mean = x.mean((1, 2))
    return torch.cat([mean, mean * (x.shape[1] - 14) / 10, x.amax((1, 2))], 1)


class _Residual:
    def __init__(self, block: Block, native: Native) -> None:
        self._block = block
        self._native = native
        first = torch.cat([block.conv1, block.pooling.conv]) if block.pooling else block.conv1
        self._filters = [in_panels(winograd_filters(native, w)) for w in (first, block.conv2)]

    def __call__(self, trunk: Tensor) -> Tensor:
        block = self._block
        x = self._convolve(trunk, block.norm1, self._filters[0])
        if block.pooling:
            width = len(block.conv1)
            bias = _pool(block.pooling, x[..., width:]) @ block.pooling.to_bias
            x = x[..., :width] + bias[:, None, None]
        return self._convolve(x, block.norm2, self._filters[1], trunk)

    def _convolve(
        self, x: Tensor, norm: Affine, filters: Tensor, residual: Tensor | None = None
    ) -> Tensor:
        no_bias = torch.zeros(1)
        return convolve(self._native, x, filters, no_bias, residual, (norm.scale, norm.shift))


def _global_inputs(positions: Sequence[Position]) -> Tensor:
    komi = torch.tensor([position.komi_for_mover for position in positions], dtype=torch.float32)
    inputs = torch.zeros(len(positions), _GLOBAL_INPUTS)
    inputs[:, _KOMI_INPUT] = komi / _POINTS_PER_UNIT
    # A triangle wave: zero where the komi allows a draw, with peaks half a point to either side.
    above_draw = (komi - positions[0].size % 2 + 0.5) % 2
    inputs[:, _PARITY_INPUT] = 0.5 - (above_draw - 1).abs()
    return inputs


class Teacher:
    def __init__(self, weights: TeacherWeights, native: Native) -> None:
        self._weights = weights
        self.native = native
        self._blocks = [_Residual(block, native) for block in weights.blocks]

    @torch.inference_mode()
    def __call__(self, positions: Sequence[Position]) -> Labels:
        """The positions must have one board size."""
        planes, legal = self.native.teacher_inputs(positions)
        weights = self._weights
        x = torch.from_numpy(planes).float().permute(0, 3, 1, 2)
        trunk = torch.conv2d(x, weights.stem, padding=weights.stem.shape[2] // 2)
        from_globals = _global_inputs(positions) @ weights.stem_globals
        trunk = trunk.permute(0, 2, 3, 1) + from_globals[:, None, None]
        for block in self._blocks:
            trunk = block(trunk)
        trunk = _activate(weights.trunk_norm, trunk)
        return Labels(self._log_policy(trunk, torch.from_numpy(legal)), *self._values(trunk))

    def _log_policy(self, trunk: Tensor, legal: Tensor) -> NDArray[np.float32]:
        weights = self._weights
        pooled = _pool(weights.policy_pooling, _pointwise(trunk, weights.policy_pooling.conv))
        x = _pointwise(trunk, weights.policy_conv)
        x += (pooled @ weights.policy_pooling.to_bias)[:, None, None]
        points = _pointwise(_activate(weights.policy_norm, x), weights.policy_out).flatten(1)
        logits = [points.masked_fill(legal == 0, ILLEGAL_LOGIT), pooled @ weights.pass_out]
        return torch.cat(logits, 1).log_softmax(1).numpy()

    def _values(self, trunk: Tensor) -> list[NDArray[np.float32]]:
        weights = self._weights
        x = _activate(weights.value_norm, _pointwise(trunk, weights.value_conv))
        mean, size = x.mean((1, 2)), (trunk.shape[2] - 14) / 10
        pooled = torch.cat([mean, mean * size, mean * (size * size - 0.1)], 1)
        hidden = (pooled @ weights.value_hidden + weights.value_hidden_bias).relu()
        win, _, no_result = (hidden @ weights.outcome_out + weights.outcome_bias).softmax(1).T
        lead = (hidden @ weights.score_out + weights.score_bias)[:, 2] * _POINTS_PER_UNIT
        ownership = _pointwise(x, weights.ownership_out).flatten(1).tanh()
        return [(win + no_result / 2).numpy(), lead.numpy(), ownership.numpy()]
