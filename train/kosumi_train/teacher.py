"""Evaluates positions with a KataGo network, in batches.

This labels several times as many positions a second as the katago program does on one core.
"""

from __future__ import annotations

from pathlib import Path

import torch
from torch import Tensor

from .backend import Backend
from .batch import ILLEGAL_LOGIT, Labels, TeacherInputs
from .layers import Layers, plain_conv
from .teacher_file import Affine, Block, Pooling, TeacherWeights

_GLOBAL_INPUTS = 19
_KOMI_INPUT, _PARITY_INPUT = 5, 18
_POINTS_PER_UNIT = 20.0


def _activate(norm: Affine, x: Tensor) -> Tensor:
    return torch.addcmul(norm.shift, x, norm.scale).relu_()


def _pointwise(x: Tensor, weight: Tensor) -> Tensor:
    return x @ weight.flatten(1).T


def _pool(pooling: Pooling, x: Tensor) -> Tensor:
    x = _activate(pooling.norm, x)
    mean = x.mean((1, 2))
    return torch.cat([mean, mean * (x.shape[1] - 14) / 10, x.amax((1, 2))], 1)


class _Residual:
    def __init__(self, block: Block, layers: Layers) -> None:
        self._block = block
        first = torch.cat([block.conv1, block.pooling.conv]) if block.pooling else block.conv1
        self._first = layers.frozen_conv(block.norm1.scale, block.norm1.shift, first)
        self._second = layers.frozen_conv(block.norm2.scale, block.norm2.shift, block.conv2)

    def __call__(self, trunk: Tensor) -> Tensor:
        block = self._block
        x = self._first(trunk, None)
        if block.pooling:
            width = len(block.conv1)
            bias = _pool(block.pooling, x[..., width:]) @ block.pooling.to_bias
            x = x[..., :width] + bias[:, None, None]
        return self._second(x, trunk)


def _global_inputs(komi: Tensor, size: int) -> Tensor:
    inputs = komi.new_zeros(len(komi), _GLOBAL_INPUTS)
    inputs[:, _KOMI_INPUT] = komi / _POINTS_PER_UNIT
    # A triangle wave: zero where the komi allows a draw, with peaks half a point to either side.
    above_draw = (komi - size % 2 + 0.5) % 2
    inputs[:, _PARITY_INPUT] = 0.5 - (above_draw - 1).abs()
    return inputs


class Teacher:
    def __init__(self, file: Path, backend: Backend) -> None:
        self.backend = backend
        self._weights = TeacherWeights(file, backend.device)
        self._blocks = [_Residual(block, backend.layers) for block in self._weights.blocks]

    @torch.no_grad()
    def __call__(self, inputs: TeacherInputs) -> Labels:
        weights, inputs = self._weights, inputs.to(self.backend.device)
        from_globals = _global_inputs(inputs.komi, inputs.planes.shape[1]) @ weights.stem_globals
        trunk = plain_conv(inputs.planes.float(), weights.stem) + from_globals[:, None, None]
        for block in self._blocks:
            trunk = block(trunk)
        trunk = _activate(weights.trunk_norm, trunk)
        return Labels(self._log_policy(trunk, inputs.legal), *self._values(trunk))

    def _log_policy(self, trunk: Tensor, legal: Tensor) -> Tensor:
        weights = self._weights
        pooled = _pool(weights.policy_pooling, _pointwise(trunk, weights.policy_pooling.conv))
        x = _pointwise(trunk, weights.policy_conv)
        x += (pooled @ weights.policy_pooling.to_bias)[:, None, None]
        points = _pointwise(_activate(weights.policy_norm, x), weights.policy_out).flatten(1)
        logits = [points.masked_fill(~legal, ILLEGAL_LOGIT), pooled @ weights.pass_out]
        return torch.cat(logits, 1).log_softmax(1)

    def _values(self, trunk: Tensor) -> list[Tensor]:
        weights = self._weights
        x = _activate(weights.value_norm, _pointwise(trunk, weights.value_conv))
        mean, size = x.mean((1, 2)), (trunk.shape[2] - 14) / 10
        pooled = torch.cat([mean, mean * size, mean * (size * size - 0.1)], 1)
        hidden = (pooled @ weights.value_hidden + weights.value_hidden_bias).relu()
        win, _, no_result = (hidden @ weights.outcome_out + weights.outcome_bias).softmax(1).T
        lead = (hidden @ weights.score_out + weights.score_bias)[:, 2] * _POINTS_PER_UNIT
        ownership = _pointwise(x, weights.ownership_out).flatten(1).tanh()
        return [win + no_result / 2, lead, ownership]
