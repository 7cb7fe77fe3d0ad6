"""SOAP: Adam, in axes along which the gradients of a layer's weights are uncorrelated.

Neighbouring points and channels say much the same, so plain Adam learns their differences slowly.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from .replay import Replayed

_MOMENTUM = 0.9
_SQUARES_MEMORY = 0.99
_COVARIANCE_MEMORY = 0.96
_WEIGHT_DECAY = 0.15
_LONGEST_STEP = 2.4
"""In rates. With these memories Adam's own step is never longer. But along an axis where the
gradient is only rounding error, the momentum and the squares have unrelated errors."""
_STEPS_PER_COVARIANCE = 2
_STEPS_PER_TURN = 20
_STEPS_PER_TURN_ON_GPU = 200
"""There a turn takes as long as many steps."""


def _along(tensors: Tensor, matrices: Sequence[Tensor | None]) -> Tensor:
    """Multiplies each of a stack of tensors, along each axis, by its own matrix."""
    for matrix in matrices:
        # Every axis takes its turn as the last, which leaves them in their first order.
        rows = tensors.flatten(2).mT if tensors.dim() > 2 else tensors[:, None]
        shape = len(tensors), *tensors.shape[2:], tensors.shape[1]
        tensors = (rows if matrix is None else rows @ matrix).reshape(shape)
    return tensors


def _filled(memory: float, steps: Tensor) -> Tensor:
    """How much of its full size a running mean that began at zero has reached."""
    return -(steps * math.log(memory)).expm1()


class _Stack:
    """Weights of one shape, which are updated together."""

    def __init__(self, weights: Sequence[Tensor]) -> None:
        self._weights = weights
        first = weights[0]
        # A filter's rows and columns make one axis.
        lengths = (first.flatten(2).squeeze(2) if first.dim() > 2 else first).shape
        self._momentum = first.new_zeros(len(weights), *lengths)
        self._squares = torch.zeros_like(self._momentum)
        self._axes = [torch.eye(n, device=first.device).repeat(len(weights), 1, 1) for n in lengths]
        self._whitenings = [axes.clone() for axes in self._axes]
        self._covariances = [torch.zeros_like(axes) for axes in self._axes]

    def state(self) -> list[Tensor]:
        return [self._momentum, self._squares, *self._axes, *self._whitenings, *self._covariances]

    def _gradients(self) -> Tensor:
        gradients = torch.stack([w.grad for w in self._weights if w.grad is not None])
        return gradients.view(self._momentum.shape)

    def move_weights(self, rate: Tensor, number: Tensor) -> None:
        gradients = self._gradients()
        self._momentum.lerp_(gradients, 1 - _MOMENTUM)
        self._squares.lerp_(_along(gradients, self._axes).square(), 1 - _SQUARES_MEMORY)
        spread = (self._squares / _filled(_SQUARES_MEMORY, number)).sqrt_().add_(1e-9)
        steps = _along(self._momentum, self._axes) / (spread * _filled(_MOMENTUM, number))
        updates = _along(steps.clamp_(-_LONGEST_STEP, _LONGEST_STEP), [a.mT for a in self._axes])
        weights = torch.stack(list(self._weights)) * (1 - rate * _WEIGHT_DECAY)
        weights -= updates.view(weights.shape) * rate
        for weight, moved in zip(self._weights, weights, strict=True):
            weight.copy_(moved)

    def update_covariances(self) -> None:
        gradients = self._gradients()
        for axis, covariance in enumerate(self._covariances):
            # Whitened along the other axes, so that a few strong directions there do not decide.
            others = [None if i == axis else matrix for i, matrix in enumerate(self._whitenings)]
            rows = _along(gradients, others).movedim(axis + 1, 1)
            rows = rows.reshape(*rows.shape[:2], -1)
            covariance.lerp_(rows @ rows.mT, 1 - _COVARIANCE_MEMORY)

    def turn_axes(self) -> None:
        overlaps = []
        for covariance, axes, whitening in zip(
            self._covariances, self._axes, self._whitenings, strict=True
        ):
            mean_variance = covariance.diagonal(dim1=1, dim2=2).mean(1)[:, None, None]
            # Silent channels leave many variances at zero, and eigh may then fail to converge.
            floor = 0.01 * torch.eye(axes.shape[1], device=axes.device)
            variances, turned = torch.linalg.eigh(covariance / (mean_variance + 1e-30) + floor)
            overlaps.append((axes.mT @ turned).square())
            axes.copy_(turned)
            whitening.copy_(turned * variances.rsqrt()[:, None])
        self._squares.copy_(_along(self._squares, overlaps))


class Soap:
    """On a GPU, each weight's `grad` must be changed in place."""

    def __init__(self, weights: Sequence[Tensor]) -> None:
        by_shape: dict[torch.Size, list[Tensor]] = {}
        for weight in weights:
            by_shape.setdefault(weight.shape, []).append(weight)
        self._stacks = [_Stack(alike) for alike in by_shape.values()]
        self.steps = 0
        self._device = device = weights[0].device
        self._steps_per_turn = _STEPS_PER_TURN if device.type == "cpu" else _STEPS_PER_TURN_ON_GPU
        self._replayed_move = Replayed(self._move_weights, device)
        self._replayed_update = Replayed(self._update_covariances, device)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        self.steps += 1
        is_early = self.steps < _STEPS_PER_TURN
        if is_early or self.steps % _STEPS_PER_COVARIANCE == 0:
            self._replayed_update()
        if is_early or self.steps % self._steps_per_turn == 0:
            for stack in self._stacks:
                stack.turn_axes()
        scalars = (torch.full((), float(x), device=self._device) for x in (rate, self.steps))
        self._replayed_move(*scalars)

    def _update_covariances(self) -> tuple[()]:
        for stack in self._stacks:
            stack.update_covariances()
        return ()

    def _move_weights(self, rate: Tensor, number: Tensor) -> tuple[()]:
        for stack in self._stacks:
            stack.move_weights(rate, number)
        return ()

    def state(self) -> dict[str, Any]:
        tensors = [tensor for stack in self._stacks for tensor in stack.state()]
        return {"steps": self.steps, "tensors": tensors}

    def restore(self, state: dict[str, Any]) -> None:
        for tensor, saved in zip(self.state()["tensors"], state["tensors"], strict=True):
            tensor.copy_(saved)
        self.steps = state["steps"]
