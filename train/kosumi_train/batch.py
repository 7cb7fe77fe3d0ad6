"""What the student sees and what it should answer, for some positions of one board size."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from functools import cache
from typing import Self

import torch
from torch import Tensor

from .position import symmetry_table
from .sizes import Size

ILLEGAL_LOGIT = -1000.0


@dataclass(frozen=True)
class Rows:
    """Tensors with a row for each position."""

    def tensors(self) -> list[Tensor]:
        return [getattr(self, field.name) for field in fields(self)]

    def map(self, change: Callable[[Tensor], Tensor]) -> Self:
        return type(self)(*map(change, self.tensors()))

    def to(self, device: torch.device) -> Self:
        return self.map(lambda tensor: tensor.to(device))

    def __len__(self) -> int:
        return len(self.tensors()[0])


@dataclass(frozen=True)
class StudentInputs(Rows):
    planes: Tensor
    """Bytes, as (position, row, column, plane)."""
    groups: Tensor
    """The same, of the planes that describe whole groups."""
    leaders: Tensor
    """(position, chain or group, point): the point that stands for the cluster."""
    komi: Tensor
    """The nearest komi that decides an area count in the same way, in the mover's favour."""
    lead_offset: Tensor
    """Turns a lead under that komi into the lead under the real one."""

    @property
    def size(self) -> Size:
        return Size(columns=self.planes.shape[2], rows=self.planes.shape[1])


@dataclass(frozen=True)
class Labels(Rows):
    """From the side of the player to move."""

    log_policy: Tensor
    """With the pass last, and about ILLEGAL_LOGIT for an illegal move."""
    win_rate: Tensor
    lead: Tensor
    ownership: Tensor

    @property
    def is_illegal(self) -> Tensor:
        return self.log_policy < ILLEGAL_LOGIT / 2


@cache
def _permutations(size: Size, symmetry: int, device: torch.device) -> tuple[Tensor, Tensor]:
    """Kept, since a copy to a GPU waits for all its queued work."""
    destinations = torch.from_numpy(symmetry_table(size, symmetry)).to(device)
    return destinations, destinations.argsort()


@dataclass(frozen=True)
class Batch:
    inputs: StudentInputs
    labels: Labels

    @property
    def size(self) -> Size:
        return self.inputs.size

    def tensors(self) -> list[Tensor]:
        return self.inputs.tensors() + self.labels.tensors()

    @staticmethod
    def of(tensors: Sequence[Tensor]) -> Batch:
        inputs = len(fields(StudentInputs))
        return Batch(StudentInputs(*tensors[:inputs]), Labels(*tensors[inputs:]))

    def transformed(self, symmetry: int) -> Batch:
        inputs, labels = self.inputs, self.labels
        destinations, sources = _permutations(self.size, symmetry, inputs.planes.device)
        points = sources[:-1]
        planes, groups = (
            x.flatten(1, 2)[:, points].view(x.shape) for x in (inputs.planes, inputs.groups)
        )
        leaders = destinations[inputs.leaders[:, :, points].long()].to(inputs.leaders.dtype)
        policy, ownership = labels.log_policy[:, sources], labels.ownership[:, points]
        return Batch(
            replace(inputs, planes=planes, groups=groups, leaders=leaders),
            replace(labels, log_policy=policy, ownership=ownership),
        )
