"""The latest labelled positions of one board size, kept on the device that trains."""

from __future__ import annotations

import torch
from torch import Tensor

from .batch import Batch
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
        stored = self._stored.inputs.tensors() + self._stored.labels.tensors()
        for room, new in zip(stored, batch.inputs.tensors() + batch.labels.tensors(), strict=True):
            room[rows] = new
        self._priority[rows] = 1
        self._added += count

    def draw(self, count: int) -> tuple[Batch, Tensor]:
        """Also the rows, for `note_errors`."""
        rows = torch.multinomial(self._priority[: len(self)] + 1e-9, min(count, len(self)))
        stored = self._stored
        return Batch(
            stored.inputs.map(lambda x: x[rows]), stored.labels.map(lambda x: x[rows])
        ), rows

    def note_errors(self, rows: Tensor, misjudged_points: Tensor) -> None:
        comes_back = is_worth_repeating(misjudged_points, self._stored.size)
        self._priority[rows] = torch.where(comes_back, 2.0, self._priority[rows] * _WEAR)
