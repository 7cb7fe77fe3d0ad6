"""The layers in 16 bits. A GPU spends most of its time moving activations to and from its memory,
so they are kept small, and the steps between two convolutions are compiled into one."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

import torch
from torch import Tensor
from torch.nn import functional

from .layers import Layers, plain_conv
from .rounding import SIX_BITS

_BOARDS_FOR_PEAK = 64
_MOST_VARIANTS = 64


def _rounded_relu(x: Tensor, step: Tensor) -> Tensor:
    active = x.float().relu()
    return (active + ((active / step).round() * step - active).detach()).bfloat16()


def _add_bias(x: Tensor, bias: Tensor) -> Tensor:
    return (x + bias[:, None]).bfloat16()


def _add_bias_and_residual(x: Tensor, bias: Tensor, residual: Tensor) -> Tensor:
    return (x + bias[:, None] + residual).bfloat16()


def _mean_and_peak(x: Tensor) -> Tensor:
    active = x.float().relu()
    return torch.stack([active.mean(1), active.amax(1)])


@cache
def _compiled(function: Callable[..., Tensor]) -> Callable[..., Tensor]:
    torch._dynamo.config.recompile_limit = _MOST_VARIANTS
    return torch.compile(function, dynamic=False)


def _fused(function: Callable[..., Tensor], *tensors: Tensor) -> Tensor:
    """`function` sees boards as (board, point, channel). One compilation serves all board sizes."""
    flat = [x.flatten(1, 2) if x.dim() == 4 else x for x in tensors]
    if not flat[0].is_cuda:
        return function(*flat)
    for x in flat:
        torch._dynamo.maybe_mark_dynamic(x, list(range(x.dim() - 1)))
    return _compiled(function)(*flat)


def _activated(x: Tensor) -> Tensor:
    """In training, activations are rounded about as the engine's are, so that the network learns
    to bear it. The steps differ from batch to batch, and the gradient passes straight through."""
    if not x.requires_grad:
        return x.bfloat16().relu()
    peak = x.detach()[:_BOARDS_FOR_PEAK].amax((1, 2)).amax(0).float().clamp_min(1e-6)
    return _fused(_rounded_relu, x, peak / SIX_BITS).view(x.shape)


class GpuLayers(Layers):
    def conv(
        self, x: Tensor, weight: Tensor, bias: Tensor, residual: Tensor | None = None
    ) -> Tensor:
        y = plain_conv(_activated(x), weight.to(torch.bfloat16, memory_format=torch.channels_last))
        bias = bias.expand(len(x), -1).contiguous()
        if residual is None:
            return _fused(_add_bias, y, bias).view(y.shape)
        return _fused(_add_bias_and_residual, y, bias, residual).view(y.shape)

    def pointwise(self, x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        # The few final outputs get added up over whole boards, which takes 32 bits.
        dtype = torch.bfloat16 if len(weight) % 16 == 0 else torch.float32
        return functional.linear(x.relu().to(dtype), weight.to(dtype), bias.to(dtype))

    def mean_and_peak(self, x: Tensor) -> tuple[Tensor, Tensor]:
        mean, peak = _fused(_mean_and_peak, x)
        return mean, peak
