"""What a network is trained to do."""

from __future__ import annotations

from typing import Protocol

from torch import Tensor

from .diagnostics import measure, silent_channels
from .loss import losses, total
from .model import Student
from .retries import misjudged_points
from .source import Source, positions_in


class Course(Protocol):
    def next_size(self) -> int:
        """The board size of the next step."""

    def loss(self, student: Student, size: int, count: int) -> Tensor:
        """On `count` new samples. Several threads may call this at once."""

    def report(self, student: Student, thorough: bool) -> str:
        """Called at each checkpoint."""


class TeacherCourse:
    """Copying the teacher's labels."""

    def __init__(self, source: Source) -> None:
        self._source = source

    def next_size(self) -> int:
        return self._source.next_size()

    def loss(self, student: Student, size: int, count: int) -> Tensor:
        batch, feedback = self._source.draw(size, count)
        prediction = student(batch.inputs)
        feedback(misjudged_points(prediction.ownership_logits, batch))
        return total(losses(prediction, batch))

    def report(self, student: Student, thorough: bool) -> str:
        positions = self._source.refresh()
        batch, _ = self._source.draw(size := self.next_size(), positions_in(8000, size))
        silent = " ".join(map(str, silent_channels(student, batch)))
        figures = measure(student, self._source.held_out(thorough))
        return f"{positions} positions\n  silent channels: {silent}\n{figures}"
