"""Winograd's convolution with factors of 16 bits, for x86 CPUs that have no matrix unit."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor

from .layers import FrozenConv
from .native import Native
from .native_layers import PRODUCTS, NativeLayers, convolve, filter_transform

_CHANNELS_AT_ONCE = 32


def _rounded_filters(native: Native, weight: Tensor) -> tuple[Tensor, Tensor]:
    """From (output, input, 3, 3) to pairs of integers and their steps."""
    outputs, inputs = weight.shape[:2]
    filters = torch.empty(PRODUCTS, inputs // 2, outputs, dtype=torch.int32)
    steps = torch.empty(PRODUCTS, outputs)
    native.call("round_filters", inputs, outputs, weight.permute(2, 3, 1, 0), filters, steps)
    return filters, steps


def _fits(weight: Tensor) -> bool:
    return all(channels % _CHANNELS_AT_ONCE == 0 for channels in weight.shape[:2])


class _Convolution(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, native: Native, x: Tensor, weight: Tensor, bias: Tensor, residual: Tensor | None
    ) -> Tensor:
        ctx.native = native
        ctx.save_for_backward(x, weight)
        filters = _rounded_filters(native, weight)
        return convolve(native, "integer_convolve", x, filters, bias, residual)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        x, weight = ctx.saved_tensors
        boards, size, _, inputs = x.shape
        outputs = len(weight)
        of_input = torch.empty(x.shape) if ctx.needs_input_grad[1] else None
        of_filters, of_bias = torch.zeros(PRODUCTS, inputs * outputs), torch.empty(boards, outputs)
        sources = x, *_rounded_filters(ctx.native, weight.transpose(0, 1)), gradients[0]
        shape = boards, size, inputs, outputs
        ctx.native.call(
            "integer_convolve_backward", *shape, *sources, of_input, of_filters, of_bias
        )
        by_tap = filter_transform(ctx.native).T @ of_filters
        of_weight = by_tap.view(3, 3, inputs, outputs).permute(3, 2, 0, 1)
        return None, of_input, of_weight, of_bias, gradients[0] if ctx.needs_input_grad[4] else None


class IntegerLayers(NativeLayers):
    def conv(
        self, x: Tensor, weight: Tensor, bias: Tensor, residual: Tensor | None = None
    ) -> Tensor:
        if not _fits(weight):
            return super().conv(x, weight, bias, residual)
        result: Tensor = _Convolution.apply(  # type: ignore[no-untyped-call]
            self._native, x, weight, bias.expand(len(x), len(weight)), residual
        )
        return result

    def frozen_conv(self, scale: Tensor, shift: Tensor, weight: Tensor) -> FrozenConv:
        if not _fits(weight):
            return super().frozen_conv(scale, shift, weight)
        filters, no_bias = _rounded_filters(self._native, weight), torch.zeros(len(weight))
        return lambda x, residual: convolve(
            self._native, "integer_convolve", x, filters, no_bias, residual, (scale, shift)
        )
