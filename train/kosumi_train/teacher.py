"""Evaluates positions with a KataGo network, in batches and in 8 bits.

This labels several times as many positions a second as the katago program does on one core.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from .native import Native
from .position import Position
from .teacher_file import Affine, Block, Pooling, TeacherWeights

ILLEGAL_LOGIT = -1000.0
_GLOBAL_INPUTS = 19
_KOMI_INPUT, _PARITY_INPUT = 5, 18
_POINTS_PER_UNIT = 20.0
_HEADROOM = 1.2
# Without VNNI, oneDNN adds pairs of products in 16 bits, which only 7-bit inputs cannot overflow.
_LARGEST_INPUT = 255 if torch.cpu.get_capabilities().get("avx512_vnni") else 127


@dataclass(frozen=True)
class Labels:
    """For a batch of positions, each from the side of the player to move."""

    log_policy: NDArray[np.float32]
    win_rate: NDArray[np.float32]
    lead: NDArray[np.float32]
    ownership: NDArray[np.float32]


def _per_channel(values: Tensor) -> Tensor:
    return values.reshape(1, -1, 1, 1)


def _activate(norm: Affine, x: Tensor) -> Tensor:
    return torch.addcmul(_per_channel(norm.shift), x, _per_channel(norm.scale)).relu_()


class _ActivatedConv:
    """Norm, ReLU and a 3x3 convolution. Notes its inputs' range until it is quantised."""

    def __init__(self, norm: Affine, weight: Tensor) -> None:
        self._norm = norm
        self._weight = weight
        self._peaks = torch.full_like(norm.scale, 1e-2)
        self._means: list[Tensor] = []
        self._packed: Tensor | None = None

    def quantise(self) -> None:
        steps = self._peaks * _HEADROOM / _LARGEST_INPUT
        weight = self._weight * _per_channel(steps)
        self._weight_steps = weight.abs().amax((1, 2, 3)).clamp_min(1e-12) / 127
        exact = weight / self._weight_steps.reshape(-1, 1, 1, 1)
        integers = exact.round().to(torch.int8)
        # Rounding errors meet inputs that are never negative, so they do not average out.
        mean_input = torch.stack(self._means).mean(0) / steps
        self._bias = (exact - integers).sum((2, 3)) @ mean_input * self._weight_steps
        self._zeros = torch.zeros(len(weight), dtype=torch.int64)
        self._packed = torch.ops.onednn.qconv_prepack(
            integers, self._weight_steps, 1.0, 0, [1, 1], [1, 1], [1, 1], 1
        )
        # The half step makes the conversion to bytes round instead of truncate.
        self._norm = Affine(self._norm.scale / steps, self._norm.shift / steps + 0.5)

    def __call__(self, x: Tensor) -> Tensor:
        if self._packed is None:
            x = _activate(self._norm, x)
            self._peaks = torch.maximum(self._peaks, x.amax((0, 2, 3)))
            self._means = [*self._means[-500:], x.mean((0, 2, 3))]
            return torch.conv2d(x, self._weight, padding=1)
        x = torch.addcmul(_per_channel(self._norm.shift), x, _per_channel(self._norm.scale))
        inputs = (x.clamp_(0, _LARGEST_INPUT).to(torch.uint8), 1.0, 0)
        weights = (self._packed, self._weight_steps, self._zeros, self._bias)
        geometry = ([1, 1], [1, 1], [1, 1], 1)
        output: Tensor = torch.ops.onednn.qconv_pointwise(
            *inputs, *weights, *geometry, 1.0, 0, torch.float32, "none", [], ""
        )
        return output


def _pool(pooling: Pooling, x: Tensor) -> Tensor:
    x = _activate(pooling.norm, x)
    mean = x.mean((2, 3))
    return torch.cat([mean, mean * (x.shape[2] - 14) / 10, x.amax((2, 3))], 1)


class _Residual:
    def __init__(self, block: Block) -> None:
        self._pooling = block.pooling
        self._width = len(block.conv1)
        first = torch.cat([block.conv1, block.pooling.conv]) if block.pooling else block.conv1
        self.convs = _ActivatedConv(block.norm1, first), _ActivatedConv(block.norm2, block.conv2)

    def __call__(self, trunk: Tensor) -> Tensor:
        x = self.convs[0](trunk)
        if self._pooling:
            bias = _pool(self._pooling, x[:, self._width :]) @ self._pooling.to_bias
            x = x[:, : self._width] + bias[:, :, None, None]
        return trunk.add_(self.convs[1](x))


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
        self._native = native
        self._blocks = [_Residual(block) for block in weights.blocks]

    @staticmethod
    def can_quantise() -> bool:
        return bool(torch.cpu.get_capabilities().get("avx2"))

    def quantise(self) -> None:
        """Switches to 8 bits, scaled for the positions evaluated so far."""
        for block in self._blocks:
            for conv in block.convs:
                conv.quantise()

    @torch.inference_mode()
    def __call__(self, positions: Sequence[Position]) -> Labels:
        """The positions must have one board size."""
        planes, legal = self._native.teacher_inputs(positions)
        weights = self._weights
        x = torch.from_numpy(planes).float().permute(0, 3, 1, 2)
        trunk = torch.conv2d(x, weights.stem, padding=weights.stem.shape[2] // 2)
        trunk += (_global_inputs(positions) @ weights.stem_globals)[:, :, None, None]
        for block in self._blocks:
            trunk = block(trunk)
        trunk = _activate(weights.trunk_norm, trunk)
        return Labels(self._log_policy(trunk, torch.from_numpy(legal)), *self._values(trunk))

    def _log_policy(self, trunk: Tensor, legal: Tensor) -> NDArray[np.float32]:
        weights = self._weights
        pooled = _pool(weights.policy_pooling, torch.conv2d(trunk, weights.policy_pooling.conv))
        x = torch.conv2d(trunk, weights.policy_conv)
        x += (pooled @ weights.policy_pooling.to_bias)[:, :, None, None]
        points = torch.conv2d(_activate(weights.policy_norm, x), weights.policy_out).flatten(1)
        logits = [points.masked_fill(legal == 0, ILLEGAL_LOGIT), pooled @ weights.pass_out]
        return torch.cat(logits, 1).log_softmax(1).numpy()

    def _values(self, trunk: Tensor) -> list[NDArray[np.float32]]:
        weights = self._weights
        x = _activate(weights.value_norm, torch.conv2d(trunk, weights.value_conv))
        mean, size = x.mean((2, 3)), (trunk.shape[2] - 14) / 10
        pooled = torch.cat([mean, mean * size, mean * (size * size - 0.1)], 1)
        hidden = (pooled @ weights.value_hidden + weights.value_hidden_bias).relu()
        win, _, no_result = (hidden @ weights.outcome_out + weights.outcome_bias).softmax(1).T
        lead = (hidden @ weights.score_out + weights.score_bias)[:, 2] * _POINTS_PER_UNIT
        ownership = torch.conv2d(x, weights.ownership_out).flatten(1).tanh()
        return [(win + no_result / 2).numpy(), lead.numpy(), ownership.numpy()]
