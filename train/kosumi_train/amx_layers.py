"""The convolutions on Intel's matrix unit, with factors of 16 bits."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from .batch import StudentInputs
from .layers import GATHERED_CHANNELS, FrozenConv, TrunkLayer
from .native import Native
from .native_layers import NativeLayers, convolve

_BLOCK = 32
_TENSORS_PER_LAYER = 3


def _fits(weight: Tensor) -> bool:
    return weight.shape[0] % _BLOCK == 0 and weight.shape[1] % _BLOCK == 0


def _table(
    tensors: Sequence[Tensor | None],
    sources: Sequence[Tensor | None],
    gradients: Sequence[Tensor | None],
) -> Tensor:
    """Rows for the struct Layer in amx_trunk.cpp. It holds pointers, not the tensors themselves."""
    rows = []
    for index, layer_sources in enumerate(sources):
        own = slice(index * _TENSORS_PER_LAYER, (index + 1) * _TENSORS_PER_LAYER)
        weight = tensors[own.start]
        assert weight is not None
        outputs, inputs, width, _ = weight.shape
        pointed = *tensors[own], layer_sources, *gradients[own]
        pointers = (0 if tensor is None else tensor.data_ptr() for tensor in pointed)
        rows.append([inputs, outputs, width * width, *pointers])
    return torch.tensor(rows)


class _Trunk(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, native: Native, inputs: StudentInputs, gathers: list[bool], *given: Tensor | None
    ) -> Tensor:
        """`given` has each layer's weight, bias and pooling."""
        boards, size = inputs.planes.shape[:2]
        tensors = [None if tensor is None else tensor.contiguous() for tensor in given]
        of_sources = *inputs.leaders.shape, GATHERED_CHANNELS
        sources = [torch.empty(of_sources, dtype=torch.int16) if g else None for g in gathers]
        table = _table(tensors, sources, [None] * len(tensors))
        shape, cells = (boards, size, len(table)), torch.tensor(0)
        native.call("amx_trunk_cells", *shape, table, cells)
        shared = inputs.leaders, torch.empty(int(cells), dtype=torch.int32)
        head = torch.empty(boards, size, size, int(table[-1, 1]))
        native.call("amx_trunk", *shape, table, *shared, inputs.groups, inputs.planes, head)
        ctx.kept = native, shape, shared, tensors, sources
        return head

    @staticmethod
    def backward(ctx: Any, *of_head: Tensor) -> tuple[Tensor | None, ...]:
        native, shape, shared, tensors, sources = ctx.kept
        gradients = [None if tensor is None else torch.zeros(tensor.shape) for tensor in tensors]
        table = _table(tensors, sources, gradients)
        native.call("amx_trunk_backward", *shape, table, *shared, of_head[0])
        return None, None, None, *gradients


class AmxLayers(NativeLayers):
    """For channels in multiples of 32. Other layers are computed in full precision."""

    def whole_trunk(self, inputs: StudentInputs, layers: Sequence[TrunkLayer]) -> Tensor | None:
        if not all(_fits(layer.weight) for layer in layers):
            return None
        tensors = (
            tensor
            for layer in layers
            for tensor in (layer.weight, layer.bias.expand(len(inputs), -1), layer.pooling)
        )
        head: Tensor = _Trunk.apply(  # type: ignore[no-untyped-call]
            self._native, inputs, [layer.gathers for layer in layers], *tensors
        )
        return head

    def frozen_conv(self, scale: Tensor, shift: Tensor, weight: Tensor) -> FrozenConv:
        if not _fits(weight):
            return super().frozen_conv(scale, shift, weight)
        outputs, inputs = weight.shape[:2]
        tiles, no_bias = torch.empty(weight.numel() // 2, dtype=torch.int32), torch.zeros(outputs)
        self._native.call("amx_pack", inputs, outputs, weight, tiles)
        return lambda x, residual: convolve(
            self._native, "amx_convolve", x, [tiles], no_bias, residual, (scale, shift)
        )
