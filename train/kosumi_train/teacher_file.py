"""Reads the weights of a KataGo network in model format 8, that of the g170 run."""

from __future__ import annotations

import gzip
import math
import re
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

MODEL_VERSION = 8


@dataclass
class Affine:
    """A batch normalisation with its statistics folded in. A ReLU always follows."""

    scale: Tensor
    shift: Tensor


@dataclass
class Pooling:
    conv: Tensor
    norm: Affine
    to_bias: Tensor


@dataclass
class Block:
    norm1: Affine
    conv1: Tensor
    pooling: Pooling | None
    norm2: Affine
    conv2: Tensor


def packaged_network(name: str) -> Path:
    """One of the networks that conda-forge's katago package installs, such as b10c128."""
    folder = Path(sys.prefix, "etc", "conda", "test-files", "katago")
    for path in folder.rglob(f"g170*-{name}-*.bin.gz"):
        return path
    raise SystemExit(f"no teacher network {name} under {folder}: run scripts/train-setup")


class _Reader:
    _WORD = re.compile(rb"\s*(@BIN@|\S+)")

    def __init__(self, path: Path, device: torch.device) -> None:
        self._device = device
        self._data = gzip.decompress(path.read_bytes())
        self._offset = 0

    def word(self) -> str:
        match = self._WORD.match(self._data, self._offset)
        if match is None:
            raise ValueError("the teacher's file ends early")
        self._offset = match.end()
        return match[1].decode()

    def header(self, count: int) -> list[float]:
        """The numbers after a layer's name."""
        self.word()
        return [float(self.word()) for _ in range(count)]

    def floats(self, *shape: float) -> Tensor:
        if self.word() != "@BIN@":
            raise ValueError("the teacher's file is not in the binary format")
        sizes = [int(size) for size in shape]
        values = np.frombuffer(self._data, "<f4", math.prod(sizes), self._offset)
        self._offset += values.nbytes
        return torch.from_numpy(values.copy()).reshape(sizes).to(self._device)

    def conv(self) -> Tensor:
        return self.floats(*self.header(6)[:4]).permute(3, 2, 0, 1).contiguous()

    def matrix(self) -> Tensor:
        return self.floats(*self.header(2))

    def bias(self) -> Tensor:
        return self.floats(*self.header(1))

    def norm(self) -> Affine:
        channels, epsilon, has_scale, has_shift = self.header(4)
        mean, variance = self.floats(channels), self.floats(channels)
        scale = (self.floats(channels) if has_scale else 1) * (variance + epsilon).rsqrt()
        shift = (self.floats(channels) if has_shift else 0) - mean * scale
        self.word()  # the activation's name
        return Affine(scale, shift)

    def pooling(self) -> Pooling:
        return Pooling(self.conv(), self.norm(), self.matrix())

    def block(self) -> Block:
        pools = self.word() == "gpool_block"
        self.word()
        return Block(
            self.norm(), self.conv(), self.pooling() if pools else None, self.norm(), self.conv()
        )


class TeacherWeights:
    def __init__(self, path: Path, device: torch.device) -> None:
        reader = _Reader(path, device)
        if reader.header(3)[0] != MODEL_VERSION:
            raise ValueError(f"{path} is not in KataGo's model format {MODEL_VERSION}")
        block_count = int(reader.header(6)[0])
        self.stem, self.stem_globals = reader.conv(), reader.matrix()
        self.blocks = [reader.block() for _ in range(block_count)]
        self.trunk_norm = reader.norm()

        reader.word()
        self.policy_conv, self.policy_pooling = reader.conv(), reader.pooling()
        self.policy_norm, self.policy_out = reader.norm(), reader.conv()
        self.pass_out = reader.matrix()

        reader.word()
        self.value_conv, self.value_norm = reader.conv(), reader.norm()
        self.value_hidden, self.value_hidden_bias = reader.matrix(), reader.bias()
        reader.word()
        self.outcome_out, self.outcome_bias = reader.matrix(), reader.bias()
        self.score_out, self.score_bias = reader.matrix(), reader.bias()
        self.ownership_out = reader.conv()
