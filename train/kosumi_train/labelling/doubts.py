"""Lines from real games that go on only while the student misjudges a group.

Most positions teach a trained student little. Its worst errors are about long, thin groups, which
amateurs' games are full of, so a dear teacher's time is best spent there.
"""

from __future__ import annotations

from dataclasses import dataclass

from torch import Tensor

from ..batch import Labels
from ..native import Native, NetworkHandle
from .lines import Line, LineSource

_DRAWS = 3
"""A line starts from the most doubtful of so many positions."""
_LONGEST_LINE = 10
_STYLE = 1.3, 0.15, 0.5
"""The temperature and the rates of wild moves and of a new komi."""


def misjudged_points(ownership: Tensor, teachers: Tensor) -> Tensor:
    """For each position, the error in points, over those points where it is large."""
    errors = (ownership - teachers).abs()
    return (errors * (errors > 0.5)).sum(-1)


@dataclass
class Doubt(Line):
    native: Native
    student: NetworkHandle

    def is_instructive(self, ownership: Tensor) -> bool:
        guess = self.native.evaluate(self.student, [self.position]).ownership[0]
        return bool(misjudged_points(guess, ownership) > self.position.size.side)


def stones_in_doubt(guesses: Labels) -> Tensor:
    """For each position, how many stones the student is unsure about."""
    return ((1 - guesses.ownership**2) * guesses.is_illegal[:, :-1]).sum(1)


def doubt(source: LineSource, student: NetworkHandle) -> Doubt:
    native = source.native
    starts = [source.middle_game() for _ in range(_DRAWS)]
    guesses = native.evaluate(student, starts)
    chosen = int(stones_in_doubt(guesses).argmax())
    start, lead = starts[chosen], float(guesses.lead[chosen])
    return Doubt(source.balanced(start, lead), _LONGEST_LINE, *_STYLE, native, student)
