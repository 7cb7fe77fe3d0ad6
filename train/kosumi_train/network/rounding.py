"""Turns a convolution's weights into bytes."""

from __future__ import annotations

import torch
from torch import Tensor

SEVEN_BITS = 127
"""The largest activation: AVX2's 16-bit pair sums cannot saturate, and so every kernel agrees."""
SIX_BITS = 63
"""The largest with which every kernel can use Winograd's method, which adds up two activations."""
_LARGEST_WEIGHT = 127
_NARROW_RUN = 32
_DAMPING = 0.003
_WINOGRAD_FACTORS = torch.tensor([[1.0, 0, 0], [1, 1, 1], [1, -1, 1], [0, 0, 1]])
"""As in src/kernels/isa/row_pairs.hpp."""


def _fits_narrow_runs(integers: Tensor) -> Tensor:
    """By output, whether the x86 kernels may add each run of products in 16 bits."""
    halves = integers.reshape(len(integers), -1, _NARROW_RUN // 4, 2, 2)
    sums = torch.stack([halves.relu(), (-halves).relu()]).sum((3, 5))
    return sums.amax((0, 2, 3)) * SEVEN_BITS < 2**15


def _fits_fast_kernels(integers: Tensor, taps: int, largest_input: int) -> Tensor:
    """By output. Winograd's method multiplies by sums of weights, which must fit too."""
    fits = _fits_narrow_runs(integers)
    if taps == 1:
        return fits
    rows = _WINOGRAD_FACTORS @ integers.view(len(integers), 3, -1)
    fits &= rows.abs().amax((1, 2)) <= _LARGEST_WEIGHT
    return fits & _fits_narrow_runs(rows) if largest_input == SIX_BITS else fits


def _round_with_feedback(exact: Tensor, feedback: Tensor) -> Tensor:
    """Each weight's error is made up for by later weights whose inputs go along with its own."""
    integers = exact.clone()
    for column, spread in enumerate(feedback):
        rounded = integers[:, column].round().clamp(-_LARGEST_WEIGHT, _LARGEST_WEIGHT)
        integers[:, column:] -= torch.outer(integers[:, column] - rounded, spread[column:])
        integers[:, column] = rounded
    return integers


def round_weights(
    weight: Tensor, moments: Tensor, channels: int, largest_input: int
) -> tuple[Tensor, Tensor]:
    """The integers and each output's step, for `weight` as (output, row * column * channel).

    `moments` holds the mean products of the inputs. On an open board every point sees the same
    inputs, so the errors of plain rounding would add up to whole points of lead.
    """
    damping = _DAMPING * moments.diagonal().mean() + 1e-6
    # The last weights have none to make up for them, so they should have the weakest inputs.
    order = moments.diagonal().argsort(descending=True, stable=True)
    damped = moments[order][:, order].double() + damping * torch.eye(len(moments))
    factor = torch.linalg.cholesky(torch.linalg.inv(damped), upper=True)
    feedback = (factor / factor.diagonal()[:, None]).float()
    # The finest steps that the fast kernels can take. They are up to a bit coarser.
    steps = weight.abs().amax(1).clamp_min(1e-12) / _LARGEST_WEIGHT
    taps = weight.shape[1] // channels
    while True:
        ordered = _round_with_feedback(weight[:, order] / steps[:, None], feedback)
        integers = ordered[:, order.argsort()]
        if channels % _NARROW_RUN != 0:
            return integers, steps
        if (fits := _fits_fast_kernels(integers, taps, largest_input)).all():
            return integers, steps
        steps = torch.where(fits, steps, steps * 1.02)
