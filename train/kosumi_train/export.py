"""Quantises a checkpoint and writes the engine's network file (see docs/network.md)."""

from __future__ import annotations

import struct
import zlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

from .dataset import Batch
from .model import POOLED_STATISTICS, VALUE_WIDTH, Block, Conv, Student
from .native import INPUT_UNIT

MAGIC = b"KOSUMINN"
FORMAT_VERSION = 2
LARGEST_ACTIVATION = 127
"""Seven bits, so that AVX2's 16-bit pair sums cannot saturate and every kernel agrees."""
_NARROW_RUN = 32
_BLOCK_KINDS = "cpg"


@dataclass(frozen=True)
class _Input:
    """A convolution's input, by channel."""

    step: Tensor
    mean: Tensor


@torch.no_grad()
def _calibrate(student: Student, batches: Iterable[Batch]) -> dict[nn.Module, _Input]:
    peaks: dict[nn.Module, list[Tensor]] = defaultdict(list)
    means: dict[nn.Module, list[Tensor]] = defaultdict(list)

    def observe(conv: nn.Module, arguments: tuple[Tensor, ...]) -> None:
        active = arguments[0].relu()
        peaks[conv].append(active.amax((1, 2)))
        means[conv].append(active.mean((1, 2)))

    convs = [module for module in student.modules() if isinstance(module, Conv)]
    hooks = [conv.register_forward_pre_hook(observe) for conv in convs]
    for batch in batches:
        student(batch.inputs)
    for hook in hooks:
        hook.remove()

    inputs: dict[nn.Module, _Input] = {}
    for conv in convs:
        # Clipping a channel's peak in one position of a hundred buys finer steps in all the others.
        peak = torch.cat(peaks[conv]).quantile(0.99, dim=0)
        step = peak.clamp_min(float(peak.median()) / 8 + 1e-6) / LARGEST_ACTIVATION
        if conv is student.stem:
            step = torch.full_like(step, 1 / INPUT_UNIT)
        inputs[conv] = _Input(step, torch.cat(means[conv]).mean(0))
    return inputs


def _floats(values: Tensor) -> bytes:
    return values.detach().contiguous().numpy().astype("<f4").tobytes()


def _fits_narrow_runs(integers: Tensor) -> Tensor:
    """By output, whether the x86 kernels may add each run of products in 16 bits."""
    halves = integers.permute(0, 2, 3, 1).reshape(len(integers), -1, _NARROW_RUN // 4, 2, 2)
    sums = torch.stack([halves.relu(), (-halves).relu()]).sum((3, 5))
    return sums.amax((0, 2, 3)) * LARGEST_ACTIVATION < 2**15


def _weight_steps(weight: Tensor) -> Tensor:
    """The finest steps that keep the runs narrow: half a bit coarser, and far faster on AVX2."""
    steps = weight.abs().amax((1, 2, 3)).clamp_min(1e-12) / 127
    while weight.shape[1] % _NARROW_RUN == 0:
        fits = _fits_narrow_runs((weight / steps.reshape(-1, 1, 1, 1)).round())
        if fits.all():
            break
        steps = torch.where(fits, steps, steps * 1.01)
    return steps


def _conv(conv: Conv, source: _Input, output_step: Tensor, outputs: int | None = None) -> bytes:
    weight = conv.weight.detach()[:outputs] * source.step.reshape(1, -1, 1, 1)
    scale = _weight_steps(weight)
    exact = weight / scale.reshape(-1, 1, 1, 1)
    integers = exact.round()
    # Rounding errors meet inputs that are never negative, so they do not average out.
    drift = (exact - integers).sum((2, 3)) @ (source.mean / source.step) * scale
    ordered = integers.permute(0, 2, 3, 1).to(torch.int8).contiguous().numpy()
    bias = conv.bias[:outputs] + drift
    return ordered.tobytes() + _floats(scale) + _floats(bias) + _floats(1 / output_step)


def _dense(
    layer: nn.Linear, pooled_step: Tensor | None = None, outputs: int | None = None
) -> bytes:
    weight = layer.weight.detach()[:outputs].clone()
    if pooled_step is not None:
        weight[:, : POOLED_STATISTICS * len(pooled_step)] *= pooled_step.repeat(POOLED_STATISTICS)
    bias = torch.zeros(len(weight)) if layer.bias is None else layer.bias[:outputs]
    return _floats(weight.T) + _floats(bias)


def network_file(student: Student, calibration: Iterable[Batch]) -> bytes:
    inputs = _calibrate(student, calibration)
    blocks = [block for block in student.blocks if isinstance(block, Block)]
    chain = [student.stem, *(c for b in blocks for c in (b.first, b.second)), student.head]
    followers = dict(zip(chain, [*chain[1:], student.points], strict=True))

    def conv(layer: Conv) -> bytes:
        return _conv(layer, inputs[layer], inputs[followers[layer]].step)

    body = struct.pack("<3I", len(blocks), student.shape.channels, VALUE_WIDTH)
    body += conv(student.stem) + _dense(student.stem_globals)
    for block in blocks:
        body += struct.pack("<I", _BLOCK_KINDS.index(block.kind))
        if block.pooling is not None:
            body += _dense(block.pooling, inputs[block.first].step)
        body += conv(block.first) + conv(block.second)
    body += conv(student.head)
    body += _conv(student.points, inputs[student.points], torch.ones(2), outputs=2)
    body += _dense(student.value_hidden, inputs[student.points].step)
    body += _dense(student.value_out, outputs=4)
    return MAGIC + struct.pack("<3I", FORMAT_VERSION, len(body), zlib.crc32(body)) + body


def export(student: Student, calibration: Iterable[Batch], path: Path) -> None:
    unfinished = path.with_suffix(".tmp")
    unfinished.write_bytes(network_file(student, calibration))
    unfinished.replace(path)
