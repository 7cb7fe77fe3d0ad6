"""The model of what people play: the student, steered by the rank of the player to move."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from ..batch import StudentInputs
from .backend import Backend
from .model import Shape, Steering, Student

RANK_TERMS = 2
"""The first columns of a profile, which are all that the engine uses."""
_MIDDLE_RANK = 22
_RANKS_PER_UNIT = 8


@dataclass(frozen=True)
class RankedInputs(StudentInputs):
    rank: Tensor
    """Steps above 30 kyu, so 1 dan is 30."""
    is_on_fox: Tensor
    """Fox's ranks are softer than the others, and its players have habits of their own."""

    @classmethod
    def of(cls, inputs: StudentInputs, rank: Tensor, is_on_fox: Tensor) -> RankedInputs:
        return cls(*[*inputs.tensors(), rank, is_on_fox])


class RankModel(Student):
    """Only its policy is trained. src/nn/rank_model.cpp steers the network in the same way."""

    def __init__(self, backend: Backend, shape: Shape) -> None:
        super().__init__(backend, shape)
        outputs = (len(shape.blocks) + 3) * shape.channels
        self.from_profile = nn.Linear(RANK_TERMS + 1, outputs, False, backend.device)
        nn.init.zeros_(self.from_profile.weight)

    @staticmethod
    def is_in(weight_names: Collection[str]) -> bool:
        return "from_profile.weight" in weight_names

    def steering(self, inputs: StudentInputs) -> Steering:
        assert isinstance(inputs, RankedInputs)
        rank = (inputs.rank - _MIDDLE_RANK) / _RANKS_PER_UNIT
        profile = torch.stack([rank, rank * rank / 4, inputs.is_on_fox], 1)
        *biases, log_gain = self.from_profile(profile).split(self.shape.channels, 1)
        return Steering(biases, log_gain.exp())
