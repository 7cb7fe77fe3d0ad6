"""Quantises a checkpoint and writes the engine's network file (see docs/network.md)."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterable
from pathlib import Path

import torch
from torch import Tensor, nn

from ..batch import StudentInputs
from ..network.model import POOLED_STATISTICS, VALUE_WIDTH, Conv, Student
from ..network.rank_model import RANK_TERMS, RankModel
from ..network.rounding import round_weights
from ..sizes import Size
from .calibration import ConvInput, calibrate

MAGIC = b"KOSUMINN"
FORMAT_VERSION = 5
RANK_MODEL_FORMAT_VERSION = 4
ONE_SIZE_FORMAT_VERSION = 6
_BLOCK_KINDS = "cpg"


def _floats(values: Tensor) -> bytes:
    return values.detach().contiguous().numpy().astype("<f4").tobytes()


def _conv(conv: Conv, source: ConvInput, output_step: Tensor, outputs: int | None = None) -> bytes:
    weight = (conv.weight.detach()[:outputs].permute(0, 2, 3, 1) * source.step).flatten(1)
    taps = weight.shape[1] // len(source.step)
    steps = source.step.repeat(taps)
    moments = source.moments / torch.outer(steps, steps)
    integers, scale = round_weights(weight, moments, len(source.step), source.largest)
    weights = integers.to(torch.int8).contiguous().numpy().tobytes()
    # An error that every point shares would count 361 times in the lead.
    bias = conv.bias[:outputs] + (weight - integers * scale[:, None]) @ (source.means / steps)
    return weights + _floats(scale) + _floats(bias) + _floats(1 / output_step)


def _dense(
    layer: nn.Linear, pooled_step: Tensor | None = None, outputs: int | None = None
) -> bytes:
    weight = layer.weight.detach()[:outputs].clone()
    if pooled_step is not None:
        weight[:, : POOLED_STATISTICS * len(pooled_step)] *= pooled_step.repeat(POOLED_STATISTICS)
    bias = torch.zeros(len(weight)) if layer.bias is None else layer.bias[:outputs]
    return _floats(weight.T) + _floats(bias)


def network_file(
    student: Student, inputs: dict[nn.Module, ConvInput], bits: int, only_size: Size | None
) -> bytes:
    blocks = student.residual_blocks()
    chain = [student.stem, *(c for b in blocks for c in (b.first, b.second)), student.head]
    followers = dict(zip(chain, [*chain[1:], student.points], strict=True))

    def conv(layer: Conv) -> bytes:
        return _conv(layer, inputs[layer], inputs[followers[layer]].step)

    body = struct.pack("<3I", len(blocks), student.shape.channels, VALUE_WIDTH)
    if not isinstance(student, RankModel):
        body += struct.pack("<3I", student.shape.inner, student.predicts_error, bits)
    if only_size:
        body += struct.pack("<I", only_size.columns)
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
    version = ONE_SIZE_FORMAT_VERSION if only_size else FORMAT_VERSION
    if isinstance(student, RankModel):
        version = RANK_MODEL_FORMAT_VERSION
        table = student.from_profile.weight
        body += _floats(table[:, :RANK_TERMS].T) + _floats(torch.zeros(len(table)))
    return MAGIC + struct.pack("<3I", version, len(body), zlib.crc32(body)) + body


def export(
    student: Student,
    calibration: Iterable[StudentInputs],
    path: Path,
    bits: int = 7,
    only_size: Size | None = None,
    extremes: Iterable[StudentInputs] = (),
) -> None:
    inputs = calibrate(student, list(calibration), bits, list(extremes))
    unfinished = path.with_suffix(".tmp")
    unfinished.write_bytes(network_file(student, inputs, bits, only_size))
    unfinished.replace(path)
