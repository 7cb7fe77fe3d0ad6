"""The latest labelled positions of one board size, kept on the device that trains."""

from __future__ import annotations

import math

import torch
from torch import Tensor

from ..batch import Batch
from .retries import is_worth_repeating

_WEAR = 0.4
"""Each use makes a position this much as likely to be drawn again."""


class Pool:
    def __init__(self, example: Batch, capacity: int) -> None:
        def room(tensor: Tensor) -> Tensor:
            return tensor.new_zeros(capacity, *tensor.shape[1:])

        self._stored = Batch(example.inputs.map(room), example.labels.map(room))
        self._priority = torch.zeros(capacity, device=example.labels.lead.device)
        self._added = 0

    def __len__(self) -> int:
        return min(self._added, len(self._priority))

    def add(self, batch: Batch) -> None:
        """In place of the oldest positions."""
        count, capacity = len(batch.labels), len(self._priority)
        rows = (torch.arange(count, device=self._priority.device) + self._added) % capacity
        for room, new in zip(self._stored.tensors(), batch.tensors(), strict=True):
            room[rows] = new
        self._priority.index_fill_(0, rows, 1)
        self._added += count

    def draw(self, count: int) -> tuple[Batch, Tensor]:
        """Also the rows, for `note_errors`. One comes twice only if there are too few."""
        priority = self._priority[: len(self)] + 1e-9
        # The winners of a race with random times: multinomial(), without waiting for a GPU.
        speeds = priority / torch.empty_like(priority).exponential_()
        rows = speeds.topk(min(count, len(self))).indices.repeat(math.ceil(count / len(self)))
        rows = rows[:count]
        return Batch.of([x[rows] for x in self._stored.tensors()]), rows

    def note_errors(self, rows: Tensor, misjudged_points: Tensor) -> None:
        comes_back = is_worth_repeating(misjudged_points, self._stored.size)
        self._priority[rows] = torch.where(comes_back, 2.0, self._priority[rows] * _WEAR)
