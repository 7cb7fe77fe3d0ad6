"""The layers again, in train/native/layers. On a CPU they are faster than PyTorch's own."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from ..native import Native
from .layers import GATHERED_CHANNELS, Layers

_PRODUCTS = 49
_PANEL = 16


def _winograd_filters(native: Native, weight: Tensor) -> Tensor:
    """From (output, input, 3, 3) to (49, input, output)."""
    outputs, inputs = weight.shape[:2]
    by_tap = weight.permute(2, 3, 1, 0).reshape(9, -1)
    transform = torch.empty(_PRODUCTS, 9)
    native.call("filter_transform", transform)
    return (transform @ by_tap).view(_PRODUCTS, inputs, outputs)


def _in_panels(filters: Tensor) -> Tensor:
    """As the routine `convolve` takes them."""
    return filters.reshape(*filters.shape[:2], -1, _PANEL).transpose(1, 2).contiguous()


class _Convolution(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, native: Native, x: Tensor, filters: Tensor, bias: Tensor, residual: Tensor | None
    ) -> Tensor:
        ctx.native = native
        ctx.save_for_backward(x, filters)
        outputs = filters.shape[2]
        result = torch.empty(*x.shape[:3], outputs)
        sources = x, _in_panels(filters), bias, residual
        native.call("convolve", *x.shape, outputs, *sources, result)
        return result

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        x, filters = ctx.saved_tensors
        outputs = filters.shape[2]
        results = (
            torch.empty(x.shape) if ctx.needs_input_grad[1] else None,
            torch.zeros(filters.shape),
            torch.zeros(len(x), outputs),
        )
        sources = x, _in_panels(filters.mT), gradients[0]
        ctx.native.call("convolve_backward", *x.shape, outputs, *sources, *results)
        return None, *results, gradients[0] if ctx.needs_input_grad[4] else None


class _Pointwise(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, native: Native, x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        ctx.native = native
        ctx.save_for_backward(x, weight)
        outputs, inputs = weight.shape
        result = torch.empty(*x.shape[:3], outputs)
        native.call("pointwise", x.shape[:3].numel(), inputs, outputs, x, weight.T, bias, result)
        return result

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        x, weight = ctx.saved_tensors
        outputs, inputs = weight.shape
        of_input = torch.empty(x.shape) if ctx.needs_input_grad[1] else None
        of_weight, of_bias = torch.zeros(inputs, outputs), torch.zeros(outputs)
        shape, sources = (x.shape[:3].numel(), inputs, outputs), (x, weight, gradients[0])
        ctx.native.call("pointwise_backward", *shape, *sources, of_input, of_weight, of_bias)
        return None, of_input, of_weight.T, of_bias


class _Pool(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, native: Native, x: Tensor) -> Tensor:
        boards, rows, columns, channels = x.shape
        pooled = torch.empty(boards, 2, channels)
        native.call("pool", boards, rows * columns, channels, x, pooled)
        ctx.native = native
        ctx.save_for_backward(x, pooled)
        return pooled

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[None, Tensor]:
        x, pooled = ctx.saved_tensors
        boards, rows, columns, channels = x.shape
        result = torch.empty(x.shape)
        sources = x, pooled, gradients[0]
        ctx.native.call("pool_backward", boards, rows * columns, channels, *sources, result)
        return None, result


class _Gather(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, native: Native, leaders: Tensor) -> Tensor:
        sources = torch.empty(*leaders.shape, GATHERED_CHANNELS, dtype=torch.int16)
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


class NativeLayers(Layers):
    def __init__(self, native: Native) -> None:
        self._native = native

    def conv(
        self, x: Tensor, weight: Tensor, bias: Tensor, residual: Tensor | None = None
    ) -> Tensor:
        filters = _winograd_filters(self._native, weight)
        result: Tensor = _Convolution.apply(  # type: ignore[no-untyped-call]
            self._native, x, filters, bias.expand(len(x), len(weight)), residual
        )
        return result

    def pointwise(self, x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        spare = -len(weight) % _PANEL
        padded = functional.pad(weight, (0, 0, 0, spare)), functional.pad(bias, (0, spare))
        result: Tensor = _Pointwise.apply(self._native, x, *padded)  # type: ignore[no-untyped-call]
        return result[..., : len(weight)] if spare else result

    def mean_and_peak(self, x: Tensor) -> tuple[Tensor, Tensor]:
        mean, peak = _Pool.apply(self._native, x).unbind(1)  # type: ignore[no-untyped-call]
        return mean, peak

    def gather(self, x: Tensor, leaders: Tensor) -> Tensor:
        result: Tensor = _Gather.apply(x, self._native, leaders)  # type: ignore[no-untyped-call]
        return result
