"""Watches what each convolution reads, to choose the steps in which it is rounded."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..batch import StudentInputs
from ..native import INPUT_UNIT
from ..network.model import Conv, Student
from ..network.rounding import SEVEN_BITS, SIX_BITS

_BOARDS_FOR_MOMENTS = 4
_BINS = 16384
_CEILINGS = 1.25 * 0.995 ** torch.arange(450)
"""The largest activations that are tried, as shares of the highest that was seen."""
_CLIPPING_WEIGHT = 2.0
"""The rare peaks are at the points that matter."""


@dataclass(frozen=True)
class ConvInput:
    step: Tensor
    """By channel."""
    moments: Tensor
    """The mean products of all that a filter sees, in the order row, column, channel."""
    means: Tensor
    """Of the same."""
    largest: int


def _moments(active: Tensor, width: int) -> Tensor:
    """With a last row for the means."""
    padded = functional.pad(active, (0, 0, *[width // 2] * 4))
    windows = padded.unfold(1, width, 1).unfold(2, width, 1).permute(0, 1, 2, 4, 5, 3)
    seen = windows.flatten(3).flatten(0, 2)
    return torch.cat([seen.T @ seen / len(seen), seen.mean(0, keepdim=True)])


def histograms(active: Tensor, peak: Tensor) -> Tensor:
    """(channel, bin), from activations with the channel last."""
    bins = (active * ((_BINS - 1) / peak)).round().long()
    places = bins + torch.arange(len(peak)) * _BINS
    return places.flatten().bincount(minlength=len(peak) * _BINS).view(-1, _BINS).float()


def best_steps(counts: Tensor, peak: Tensor, largest: int) -> Tensor:
    """Clipping a channel's rarest peaks buys finer steps for all its other values. And the one
    value that it has all over an open board should fall on a step."""
    values, steps = torch.arange(_BINS)[:, None] / (_BINS - 1), _CEILINGS / largest
    errors = (values / steps).round().clamp_max(largest) * steps - values
    weights = torch.where(values > _CEILINGS, _CLIPPING_WEIGHT, 1)
    costs = counts @ (weights * errors.square())
    return steps[costs.argmin(1)] * peak


def _watch(
    student: Student, batches: Sequence[StudentInputs], see: Callable[[nn.Module, Tensor], None]
) -> None:
    hooks = [
        conv.register_forward_pre_hook(lambda conv, arguments: see(conv, arguments[0].relu()))
        for conv in student.modules()
        if isinstance(conv, Conv)
    ]
    for batch in batches:
        student(batch)
    for hook in hooks:
        hook.remove()


def _highest_peak(peaks_by_board: list[Tensor]) -> Tensor:
    """No board is too rare to count. Some channels rise far above their usual values only when one
    side has lost most of its stones, and clipping them there moves the lead by dozens of points."""
    peak = torch.cat(peaks_by_board).amax(0)
    return peak.clamp_min(float(peak.median()) / 8 + 1e-6)


@torch.no_grad()
def calibrate(
    student: Student,
    batches: Sequence[StudentInputs],
    bits: int,
    extremes: Sequence[StudentInputs] = (),
) -> dict[nn.Module, ConvInput]:
    """`bits` are those of the activations that the 3x3 convolutions read: 6 or 7. `extremes` are
    rare positions that the steps must allow for. The weights are fitted to `batches` alone."""
    peaks: dict[nn.Module, list[Tensor]] = defaultdict(list)
    moments: dict[nn.Module, list[Tensor]] = defaultdict(list)

    def note_peaks(conv: nn.Module, active: Tensor) -> None:
        peaks[conv].append(active.amax((1, 2)))

    def measure(conv: nn.Module, active: Tensor) -> None:
        note_peaks(conv, active)
        width = conv.get_parameter("weight").shape[2]
        moments[conv].append(_moments(active[:_BOARDS_FOR_MOMENTS], width))

    _watch(student, batches, measure)
    _watch(student, extremes, note_peaks)
    highest = {conv: _highest_peak(by_board) for conv, by_board in peaks.items()}
    counts = {conv: torch.zeros(len(peak), _BINS) for conv, peak in highest.items()}

    def count(conv: nn.Module, active: Tensor) -> None:
        counts[conv] += histograms(active, highest[conv])

    _watch(student, [*batches, *extremes], count)

    inputs: dict[nn.Module, ConvInput] = {}
    in_six_bits = {student.stem, *student.blocks.modules()} if bits == 6 else set()
    for conv, peak in highest.items():
        largest = SIX_BITS if conv in in_six_bits else SEVEN_BITS
        if conv in (student.stem, student.stem_groups):
            step = torch.full_like(peak, 1 / INPUT_UNIT)
        else:
            step = best_steps(counts[conv], peak, largest)
        usual_moments = torch.stack(moments[conv]).mean(0)
        inputs[conv] = ConvInput(step, usual_moments[:-1], usual_moments[-1], largest)
    return inputs
