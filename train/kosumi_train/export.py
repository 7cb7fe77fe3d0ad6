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
from torch.nn import functional

from .batch import StudentInputs
from .model import POOLED_STATISTICS, VALUE_WIDTH, Conv, Student
from .native import INPUT_UNIT
from .rank_model import RANK_TERMS, RankModel
from .rounding import SEVEN_BITS, SIX_BITS, round_weights

MAGIC = b"KOSUMINN"
FORMAT_VERSION = 5
RANK_MODEL_FORMAT_VERSION = 4
_BLOCK_KINDS = "cpg"
_BOARDS_FOR_MOMENTS = 4
_HEADROOM = 1.15


@dataclass(frozen=True)
class _Input:
    step: Tensor
    """By channel."""
    moments: Tensor
    """The mean products of all that a filter sees, in the order row, column, channel."""
    largest: int


def _moments(active: Tensor, width: int) -> Tensor:
    padded = functional.pad(active, (0, 0, *[width // 2] * 4))
    windows = padded.unfold(1, width, 1).unfold(2, width, 1).permute(0, 1, 2, 4, 5, 3)
    seen = windows.flatten(3).flatten(0, 2)
    return seen.T @ seen / len(seen)


@torch.no_grad()
def _calibrate(student: Student, batches: Iterable[StudentInputs]) -> dict[nn.Module, _Input]:
    peaks: dict[nn.Module, list[Tensor]] = defaultdict(list)
    moments: dict[nn.Module, list[Tensor]] = defaultdict(list)

    def observe(conv: nn.Module, arguments: tuple[Tensor, ...]) -> None:
        active = arguments[0].relu()
        peaks[conv].append(active.amax((1, 2)))
        moments[conv].append(
            _moments(active[:_BOARDS_FOR_MOMENTS], conv.get_parameter("weight").shape[2])
        )

    convs = [module for module in student.modules() if isinstance(module, Conv)]
    hooks = [conv.register_forward_pre_hook(observe) for conv in convs]
    for batch in batches:
        student(batch)
    for hook in hooks:
        hook.remove()

    inputs: dict[nn.Module, _Input] = {}
    in_six_bits = (
        set() if isinstance(student, RankModel) else {student.stem, *student.blocks.modules()}
    )
    for conv in convs:
        # Clipping a channel's rarest peaks buys finer steps in all the other positions.
        peak = torch.cat(peaks[conv]).quantile(0.99, dim=0) * _HEADROOM
        largest = SIX_BITS if conv in in_six_bits else SEVEN_BITS
        step = peak.clamp_min(float(peak.median()) / 8 + 1e-6) / largest
        if conv in (student.stem, student.stem_groups):
            step = torch.full_like(step, 1 / INPUT_UNIT)
        inputs[conv] = _Input(step, torch.stack(moments[conv]).mean(0), largest)
    return inputs


def _floats(values: Tensor) -> bytes:
    return values.detach().contiguous().numpy().astype("<f4").tobytes()


def _conv(conv: Conv, source: _Input, output_step: Tensor, outputs: int | None = None) -> bytes:
    weight = (conv.weight.detach()[:outputs].permute(0, 2, 3, 1) * source.step).flatten(1)
    taps = weight.shape[1] // len(source.step)
    steps = source.step.repeat(taps)
    moments = source.moments / torch.outer(steps, steps)
    integers, scale = round_weights(weight, moments, len(source.step), source.largest == SIX_BITS)
    weights = integers.to(torch.int8).contiguous().numpy().tobytes()
    return weights + _floats(scale) + _floats(conv.bias[:outputs]) + _floats(1 / output_step)


def _dense(
    layer: nn.Linear, pooled_step: Tensor | None = None, outputs: int | None = None
) -> bytes:
    weight = layer.weight.detach()[:outputs].clone()
    if pooled_step is not None:
        weight[:, : POOLED_STATISTICS * len(pooled_step)] *= pooled_step.repeat(POOLED_STATISTICS)
    bias = torch.zeros(len(weight)) if layer.bias is None else layer.bias[:outputs]
    return _floats(weight.T) + _floats(bias)


def network_file(student: Student, calibration: Iterable[StudentInputs]) -> bytes:
    inputs = _calibrate(student, calibration)
    blocks = student.residual_blocks()
    chain = [student.stem, *(c for b in blocks for c in (b.first, b.second)), student.head]
    followers = dict(zip(chain, [*chain[1:], student.points], strict=True))

    def conv(layer: Conv) -> bytes:
        return _conv(layer, inputs[layer], inputs[followers[layer]].step)

    body = struct.pack("<3I", len(blocks), student.shape.channels, VALUE_WIDTH)
    if not isinstance(student, RankModel):
        body += struct.pack("<2I", student.shape.inner, student.predicts_error)
    body += conv(student.stem) + _dense(student.stem_globals)
    groups = student.stem_groups
    body += _conv(groups, inputs[groups], torch.ones(student.shape.channels))
    for block in blocks:
        body += struct.pack("<I", _BLOCK_KINDS.index(block.kind))
        if block.pooling is not None:
            body += _dense(block.pooling, inputs[block.first].step)
        body += conv(block.first) + conv(block.second)
    body += conv(student.head)
    body += _conv(student.points, inputs[student.points], torch.ones(2), outputs=2)
    body += _dense(student.value_hidden, inputs[student.points].step)
    body += _dense(student.value_out, outputs=4)
    if student.predicts_error and not isinstance(student, RankModel):
        body += _dense(student.error_out)
    version = FORMAT_VERSION
    if isinstance(student, RankModel):
        version = RANK_MODEL_FORMAT_VERSION
        table = student.from_profile.weight
        body += _floats(table[:, :RANK_TERMS].T) + _floats(torch.zeros(len(table)))
    return MAGIC + struct.pack("<3I", version, len(body), zlib.crc32(body)) + body


def export(student: Student, calibration: Iterable[StudentInputs], path: Path) -> None:
    unfinished = path.with_suffix(".tmp")
    unfinished.write_bytes(network_file(student, calibration))
    unfinished.replace(path)
