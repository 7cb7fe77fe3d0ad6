"""What training asks of its supply of positions."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Protocol

from torch import Tensor

from ..batch import Batch
from ..sizes import Size

Feedback = Callable[[Tensor], None]
"""Takes how many points the student misjudged in each position of a batch."""


class Source(Protocol):
    def next_size(self) -> Size:
        """The board size of the next step."""

    def draw(self, size: Size, count: int) -> tuple[Batch, Feedback]:
        """Several threads may call this at once."""

    def held_out(self, thorough: bool) -> Iterable[Batch]:
        """Positions that have not been trained on."""

    def refresh(self) -> int:
        """Called at each checkpoint. Returns how many positions have been labelled."""
