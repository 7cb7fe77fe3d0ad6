"""What a network is trained to do."""

from __future__ import annotations

from functools import partial
from typing import Protocol

import torch
from torch import Tensor

from ..batch import Batch
from ..labelling.doubts import misjudged_points
from ..network.model import Student
from ..sizes import Size, positions_in
from .diagnostics import measure, silent_channels
from .loss import losses, total
from .replay import Replayed
from .source import Source


def gradient_of(loss: Tensor, student: Student) -> Tensor:
    """For all the parameters, in one row."""
    parts = torch.autograd.grad(loss, list(student.parameters()), materialize_grads=True)
    return torch.cat([part.flatten() for part in parts])


def _gradient_and_misjudged(student: Student, *tensors: Tensor) -> tuple[Tensor, Tensor]:
    batch = Batch.of(tensors)
    prediction = student(batch.inputs)
    gradient = gradient_of(total(losses(prediction, batch), batch), student)
    ownership = prediction.ownership_logits.detach().tanh()
    return gradient, misjudged_points(ownership, batch.labels.ownership)


class Course(Protocol):
    def next_size(self) -> Size:
        """The board size of the next step."""

    def gradient(self, student: Student, size: Size, count: int) -> Tensor:
        """Of the loss on `count` new samples. Several threads may call this at once."""

    def report(self, student: Student, thorough: bool) -> str:
        """Called at each checkpoint."""


class TeacherCourse:
    """Copying the teacher's labels."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._passes: dict[Student, Replayed] = {}

    def next_size(self) -> Size:
        return self._source.next_size()

    def gradient(self, student: Student, size: Size, count: int) -> Tensor:
        batch, feedback = self._source.draw(size, count)
        if student not in self._passes:
            function = partial(_gradient_and_misjudged, student)
            self._passes[student] = Replayed(function, batch.labels.lead.device)
        gradient, misjudged = self._passes[student](*batch.tensors())
        feedback(misjudged)
        return gradient

    def report(self, student: Student, thorough: bool) -> str:
        positions = self._source.refresh()
        batch, _ = self._source.draw(size := self.next_size(), positions_in(8000, size))
        silent = " ".join(map(str, silent_channels(student, batch)))
        figures = measure(student, self._source.held_out(thorough))
        return f"{positions} positions\n  silent channels: {silent}\n{figures}"
