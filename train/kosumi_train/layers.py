"""Layers that run in train/native, several times faster than PyTorch's own on a CPU.

Tensors are (board, row, column, channel).
"""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor

from .native import Native

_PRODUCTS = 49
_PANEL = 16
_GATHERED_CHANNELS = 8


def winograd_filters(native: Native, weight: Tensor) -> Tensor:
    """From (output, input, 3, 3) to (49, input, output)."""
    transform = torch.empty(_PRODUCTS, 9)
    native.call("filter_transform", transform)
    outputs, inputs = weight.shape[:2]
    return (transform @ weight.permute(2, 3, 1, 0).reshape(9, -1)).view(_PRODUCTS, inputs, outputs)


def in_panels(filters: Tensor) -> Tensor:
    """As `convolve` takes them."""
    return filters.reshape(*filters.shape[:2], -1, _PANEL).transpose(1, 2).contiguous()


def convolve(
    native: Native,
    x: Tensor,
    filters: Tensor,
    bias: Tensor,
    residual: Tensor | None = None,
    norm: tuple[Tensor, Tensor] | None = None,
) -> Tensor:
    """A scale and shift (`norm`), a ReLU and a 3x3 convolution. Records no gradients."""
    boards, size, _, inputs = x.shape
    outputs = filters.shape[1] * _PANEL
    scale, shift = norm or (torch.ones(inputs), torch.zeros(inputs))
    result = torch.empty(boards, size, size, outputs)
    sources = x, scale, shift, filters, bias.expand(boards, outputs), residual
    native.call("convolve", boards, size, inputs, outputs, *sources, result)
    return result


class _Convolution(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, native: Native, x: Tensor, filters: Tensor, bias: Tensor, residual: Tensor | None
    ) -> Tensor:
        ctx.native = native
        ctx.save_for_backward(x, filters)
        return convolve(native, x, in_panels(filters), bias, residual)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        x, filters = ctx.saved_tensors
        boards, size, _, inputs = x.shape
        outputs = filters.shape[2]
        results = (
            torch.empty(x.shape) if ctx.needs_input_grad[1] else None,
            torch.zeros(filters.shape),
            torch.zeros(boards, outputs),
        )
        sources = x, in_panels(filters.mT), gradients[0]
        ctx.native.call("convolve_backward", boards, size, inputs, outputs, *sources, *results)
        return None, *results, gradients[0] if ctx.needs_input_grad[4] else None


def activated_conv(
    native: Native, x: Tensor, weight: Tensor, bias: Tensor, residual: Tensor | None = None
) -> Tensor:
    """conv(relu(x)) + bias + residual. The bias may differ from board to board."""
    filters = winograd_filters(native, weight)
    result: Tensor = _Convolution.apply(  # type: ignore[no-untyped-call]
        native, x, filters, bias.expand(len(x), len(weight)), residual
    )
    return result


class _Pool(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, native: Native, x: Tensor) -> Tensor:
        boards, size, _, channels = x.shape
        pooled = torch.empty(boards, 2, channels)
        native.call("pool", boards, size * size, channels, x, pooled)
        ctx.native = native
        ctx.save_for_backward(x, pooled)
        return pooled

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[None, Tensor]:
        x, pooled = ctx.saved_tensors
        boards, size, _, channels = x.shape
        result = torch.empty(x.shape)
        sources = x, pooled, gradients[0]
        ctx.native.call("pool_backward", boards, size * size, channels, *sources, result)
        return None, result


def activated_pool(native: Native, x: Tensor) -> Tensor:
    """Of relu(x): each channel's mean, that mean weighted by board size, and half its maximum."""
    mean, peak = _Pool.apply(native, x).unbind(1)  # type: ignore[no-untyped-call]
    return torch.cat([mean, mean * (x.shape[1] - 14) / 10, peak / 2], 1)


class _Gather(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, native: Native, leaders: Tensor) -> Tensor:
        sources = torch.empty(*leaders.shape, _GATHERED_CHANNELS, dtype=torch.int16)
        native.call("gather", len(x), leaders.shape[2], x.shape[3], leaders, x, sources)
        ctx.native = native
        ctx.mark_dirty(x)
        ctx.save_for_backward(leaders, sources)
        return x

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, None, None]:
        leaders, sources = ctx.saved_tensors
        result = gradients[0].clone(memory_format=torch.contiguous_format)
        shape = len(result), leaders.shape[2], result.shape[3]
        ctx.native.call("gather_backward", *shape, leaders, sources, result)
        return result, None, None


def gather_(native: Native, x: Tensor, leaders: Tensor) -> Tensor:
    """Gives eight channels their maximum over each chain, and eight more over each group."""
    result: Tensor = _Gather.apply(x, native, leaders)  # type: ignore[no-untyped-call]
    return result
