"""Turns a convolution's weights into bytes."""

from __future__ import annotations

import torch
from torch import Tensor

SEVEN_BITS = 127
"""The largest activation: AVX2's 16-bit pair sums cannot saturate, and so every kernel agrees."""
SIX_BITS = 63
"""The largest where the kernels use Winograd's method, which adds up four activations."""
_LARGEST_WEIGHT = 127
_NARROW_RUN = 32
_DAMPING = 0.003
_WINOGRAD_FACTORS = torch.tensor([[2.0, 0, 0], [1, 1, 1], [1, -1, 1], [0, 0, 2]])
"""As in src/nn/kernels/winograd.hpp."""


def _fits_narrow_runs(integers: Tensor) -> Tensor:
    """By output, whether the x86 kernels may add each run of products in 16 bits."""
    halves = integers.reshape(len(integers), -1, _NARROW_RUN // 4, 2, 2)
    sums = torch.stack([halves.relu(), (-halves).relu()]).sum((3, 5))
    return sums.amax((0, 2, 3)) * SEVEN_BITS < 2**15


def _fits_winograd(integers: Tensor) -> Tensor:
    """By output, whether the sums of weights that the method multiplies by are small enough."""
    rows = _WINOGRAD_FACTORS @ integers.view(len(integers), 3, -1)
    squares = _WINOGRAD_FACTORS @ rows.view(len(integers), 4, 3, -1)
    return _fits_narrow_runs(rows) & (squares.abs().amax((1, 2, 3)) <= _LARGEST_WEIGHT)


def _round_with_feedback(exact: Tensor, feedback: Tensor) -> Tensor:
    """Each weight's error is made up for by later weights whose inputs go along with its own."""
    integers = exact.clone()
    for column, spread in enumerate(feedback):
        rounded = integers[:, column].round().clamp(-_LARGEST_WEIGHT, _LARGEST_WEIGHT)
        integers[:, column:] -= torch.outer(integers[:, column] - rounded, spread[column:])
        integers[:, column] = rounded
    return integers


def round_weights(
    weight: Tensor, moments: Tensor, channels: int, for_winograd: bool
) -> tuple[Tensor, Tensor]:
    """The integers and each output's step, for `weight` as (output, row * column * channel).

    `moments` holds the mean products of the inputs. On an open board every point sees the same
    inputs, so the errors of plain rounding would add up to whole points of lead.
    """
    damping = _DAMPING * moments.diagonal().mean() + 1e-6
    damped = moments.double() + damping * torch.eye(len(moments))
    factor = torch.linalg.cholesky(torch.linalg.inv(damped), upper=True)
    feedback = (factor / factor.diagonal()[:, None]).float()
    # The finest steps that the fast kernels can take. They are up to a bit coarser.
    steps = weight.abs().amax(1).clamp_min(1e-12) / _LARGEST_WEIGHT
    fit = _fits_winograd if for_winograd else _fits_narrow_runs
    while True:
        integers = _round_with_feedback(weight / steps[:, None], feedback)
        if channels % _NARROW_RUN != 0 or (fits := fit(integers)).all():
            return integers, steps
        steps = torch.where(fits, steps, steps * 1.02)
