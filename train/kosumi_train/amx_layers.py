"""The convolution on Intel's matrix unit, with factors of 16 bits."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from .layers import FrozenConv
from .native import Native
from .native_layers import NativeLayers, convolve

_SIDE = 16


def _in_tiles(weight: Tensor) -> Tensor:
    """From (output, input, 3, 3) to tiles of 16 pairs of inputs by 16 outputs."""
    rows = weight.bfloat16().permute(0, 2, 3, 1).flatten(2)
    rows = functional.pad(rows, (0, -rows.shape[2] % (2 * _SIDE)))
    pairs = rows.contiguous().view(torch.int32)
    return pairs.view(len(weight) // _SIDE, _SIDE, -1).mT.contiguous()


class _Convolution(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, native: Native, x: Tensor, weight: Tensor, bias: Tensor, residual: Tensor | None
    ) -> Tensor:
        ctx.native = native
        ctx.save_for_backward(x, weight)
        return convolve(native, "amx_convolve", x, _in_tiles(weight), bias, residual)

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        x, weight = ctx.saved_tensors
        boards, size, _, inputs = x.shape
        results = (
            torch.empty(x.shape) if ctx.needs_input_grad[1] else None,
            torch.empty(weight.shape),
            torch.empty(boards, len(weight)),
        )
        sources = x, _in_tiles(weight.flip(2, 3).transpose(0, 1)), gradients[0]
        shape = boards, size, inputs, len(weight)
        ctx.native.call("amx_convolve_backward", *shape, *sources, *results)
        return None, *results, gradients[0] if ctx.needs_input_grad[4] else None


class AmxLayers(NativeLayers):
    def conv(
        self, x: Tensor, weight: Tensor, bias: Tensor, residual: Tensor | None = None
    ) -> Tensor:
        result: Tensor = _Convolution.apply(  # type: ignore[no-untyped-call]
            self._native, x, weight, bias.expand(len(x), len(weight)), residual
        )
        return result

    def frozen_conv(self, scale: Tensor, shift: Tensor, weight: Tensor) -> FrozenConv:
        tiles, no_bias = _in_tiles(weight), torch.zeros(len(weight))
        return lambda x, residual: convolve(
            self._native, "amx_convolve", x, tiles, no_bias, residual, (scale, shift)
        )
