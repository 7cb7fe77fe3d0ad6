"""The layers that the student is made of, in plain PyTorch. This is their definition.

Tensors are (board, row, column, channel), which is also what a GPU's convolutions prefer.
"""

from __future__ import annotations

import torch
from torch import Tensor
from torch.nn import functional

from ..sizes import Size

GATHERED_CHANNELS = 8


def plain_conv(x: Tensor, weight: Tensor) -> Tensor:
    padding = weight.shape[2] // 2
    return torch.conv2d(x.permute(0, 3, 1, 2), weight, padding=padding).permute(0, 2, 3, 1)


class Layers:
    def conv(
        self, x: Tensor, weight: Tensor, bias: Tensor, residual: Tensor | None = None
    ) -> Tensor:
        """conv(relu(x)) + bias + residual. The bias may differ from board to board."""
        result = plain_conv(x.relu(), weight)
        result = result + bias[..., None, None, :].to(result.dtype)
        return result if residual is None else result + residual

    def pointwise(self, x: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        """A ReLU and a 1x1 convolution, whose weight is (output, input)."""
        return functional.linear(x.relu(), weight, bias)

    def mean_and_peak(self, x: Tensor) -> tuple[Tensor, Tensor]:
        """Of relu(x), for each board and channel."""
        active = x.relu()
        return active.mean((1, 2)), active.amax((1, 2))

    def gather(self, x: Tensor, leaders: Tensor) -> Tensor:
        """Gives eight channels their maximum over each chain, and eight more over each group.

        `leaders` is (board, chain or group, point). `x` may be overwritten.
        """
        rest = x.shape[3] - 2 * GATHERED_CHANNELS
        parts = list(x.flatten(1, 2).split([GATHERED_CHANNELS, GATHERED_CHANNELS, rest], 2))
        for kind, values in enumerate(parts[:2]):
            index = leaders[:, kind, :, None].long().expand_as(values)
            peaks = torch.full_like(values, -torch.inf).scatter_reduce(1, index, values, "amax")
            parts[kind] = peaks.gather(1, index)
        return torch.cat(parts, 2).view(x.shape)

    def pool(self, x: Tensor) -> Tensor:
        """Of relu(x): each channel's mean, that mean weighted by board size, and half its peak."""
        mean, peak = self.mean_and_peak(x)
        side = Size(columns=x.shape[2], rows=x.shape[1]).side
        return torch.cat([mean, mean * (side - 14) / 10, peak / 2], 1)
