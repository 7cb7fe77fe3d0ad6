"""Turns a convolution's weights into bytes."""

from __future__ import annotations

import torch
from torch import Tensor

LARGEST_ACTIVATION = 127
"""Seven bits, so that AVX2's 16-bit pair sums cannot saturate and every kernel agrees."""
_LARGEST_WEIGHT = 127
_NARROW_RUN = 32
_DAMPING = 0.003


def _fits_narrow_runs(integers: Tensor) -> Tensor:
    """By output, whether the x86 kernels may add each run of products in 16 bits."""
    halves = integers.reshape(len(integers), -1, _NARROW_RUN // 4, 2, 2)
    sums = torch.stack([halves.relu(), (-halves).relu()]).sum((3, 5))
    return sums.amax((0, 2, 3)) * LARGEST_ACTIVATION < 2**15


def _round_with_feedback(exact: Tensor, feedback: Tensor) -> Tensor:
    """Each weight's error is made up for by later weights whose inputs go along with its own."""
    integers = exact.clone()
    for column, spread in enumerate(feedback):
        rounded = integers[:, column].round().clamp(-_LARGEST_WEIGHT, _LARGEST_WEIGHT)
        integers[:, column:] -= torch.outer(integers[:, column] - rounded, spread[column:])
        integers[:, column] = rounded
    return integers


def round_weights(weight: Tensor, moments: Tensor, channels: int) -> tuple[Tensor, Tensor]:
    """The integers and each output's step, for `weight` as (output, row * column * channel).

    `moments` holds the mean products of the inputs. On an open board every point sees the same
    inputs, so the errors of plain rounding would add up to whole points of lead.
    """
    damping = _DAMPING * moments.diagonal().mean() + 1e-6
    damped = moments.double() + damping * torch.eye(len(moments))
    factor = torch.linalg.cholesky(torch.linalg.inv(damped), upper=True)
    feedback = (factor / factor.diagonal()[:, None]).float()
    # The finest steps that keep the runs narrow: half a bit coarser, and far faster on AVX2.
    steps = weight.abs().amax(1).clamp_min(1e-12) / _LARGEST_WEIGHT
    while True:
        integers = _round_with_feedback(weight / steps[:, None], feedback)
        if channels % _NARROW_RUN != 0 or (fits := _fits_narrow_runs(integers)).all():
            return integers, steps
        steps = torch.where(fits, steps, steps * 1.02)
