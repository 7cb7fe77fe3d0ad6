"""Training on the first moves of problems."""

from __future__ import annotations

import threading
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from ..batch import ILLEGAL_LOGIT, Rows, StudentInputs
from ..network.backend import Backend
from ..network.model import Student
from ..position import Position, symmetry_table
from ..sizes import Size
from ..training.course import gradient_of
from .problem_file import Problem


@dataclass(frozen=True)
class _FramedProblem:
    position: Position
    choices: list[int]
    answers: list[int]


@dataclass(frozen=True)
class _Moves(Rows):
    """Each is (problem, move), with the pass last."""

    is_choice: Tensor
    is_answer: Tensor


class FramedProblems:
    """Problems as the solver sees them, by the size of the framed board."""

    def __init__(self, problems: Iterable[Problem], backend: Backend) -> None:
        self._backend = backend
        self.by_size: dict[Size, list[_FramedProblem]] = defaultdict(list)
        for problem in problems:
            position, places = backend.native.framed(problem.position)
            answers = [int(places[answer]) for answer in problem.answers if places[answer] >= 0]
            if answers:
                framed = _FramedProblem(position, places[places >= 0].tolist(), answers)
                self.by_size[position.size].append(framed)

    def __len__(self) -> int:
        return sum(map(len, self.by_size.values()))

    def batch(
        self, size: Size, numbers: Sequence[int], symmetries: Sequence[int]
    ) -> tuple[StudentInputs, _Moves]:
        positions = []
        moves = np.zeros((2, len(numbers), size.area + 1), np.bool_)
        for row, (number, symmetry) in enumerate(zip(numbers, symmetries, strict=True)):
            problem, table = self.by_size[size][number], symmetry_table(size, symmetry)
            positions.append(problem.position.transformed(symmetry))
            moves[0, row, table[problem.choices]] = moves[1, row, table[problem.answers]] = True
        inputs, device = self._backend.native.student_inputs(positions), self._backend.device
        return inputs.to(device), _Moves(*torch.from_numpy(moves)).to(device)


def _losses(logits: Tensor, moves: _Moves) -> Tensor:
    """Any of the answers will do, so it is their total probability that counts."""
    log_policy = logits.masked_fill(~moves.is_choice, ILLEGAL_LOGIT).log_softmax(1)
    return -log_policy.masked_fill(~moves.is_answer, ILLEGAL_LOGIT).logsumexp(1)


class ProblemCourse:
    """Guessing a problem's first move at sight."""

    def __init__(
        self, training: FramedProblems, validation: FramedProblems, random: np.random.Generator
    ) -> None:
        self._training = training
        self._validation = validation
        self._random = random
        self._lock = threading.Lock()

    def next_size(self) -> Size:
        # A step on a larger board has fewer problems, and each problem should come up as often.
        sizes = self._training.by_size
        weights = np.array([len(problems) * size.area for size, problems in sizes.items()])
        return list(sizes)[self._random.choice(len(sizes), p=weights / weights.sum())]

    def draw(self, size: Size, count: int) -> tuple[StudentInputs, _Moves]:
        with self._lock:
            numbers = self._random.integers(len(self._training.by_size[size]), size=count).tolist()
            symmetries = self._random.integers(8, size=count).tolist()
        return self._training.batch(size, numbers, symmetries)

    def gradient(self, student: Student, size: Size, count: int) -> Tensor:
        inputs, moves = self.draw(size, count)
        return gradient_of(_losses(student(inputs).policy_logits, moves).mean(), student)

    @torch.no_grad()
    def report(self, student: Student, thorough: bool) -> str:
        losses, hits = [], []
        for size, problems in self._validation.by_size.items():
            for symmetry in range(8 if thorough else 2):
                count = len(problems)
                inputs, moves = self._validation.batch(size, range(count), [symmetry] * count)
                logits = student(inputs).policy_logits.masked_fill(~moves.is_choice, ILLEGAL_LOGIT)
                losses += _losses(logits, moves).tolist()
                hits += moves.is_answer.gather(1, logits.argmax(1, keepdim=True)).tolist()
        return (
            f"{len(self._training)} problems\n"
            f"  held out: loss {np.mean(losses):.4f}, top move {np.mean(hits):.4f}"
        )
