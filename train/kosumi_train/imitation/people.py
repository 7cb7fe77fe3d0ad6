"""Training on the moves that people played."""

from __future__ import annotations

import threading
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from ..batch import ILLEGAL_LOGIT
from ..network.backend import Backend
from ..network.model import Student
from ..network.rank_model import RankedInputs
from ..position import WHITE_FLAG, Position, symmetry_table
from ..sizes import Size, positions_in
from ..training.course import gradient_of
from .ranked_games import RankedGame

_RANKS_PER_BAND = 5
_RARITY_EXPONENT = 0.5
"""A band of ranks with a hundredth of the moves gets a tenth of the samples."""
_BANNING_PLANES = [2, 8, 20]
"""The ko and each side's stones, as src/nn/features.cpp numbers them."""


@dataclass(frozen=True)
class PlayedBatch:
    inputs: RankedInputs
    moves: Tensor


class PlayedMoves:
    """Every move of some games. Within a band of ranks, each has its turn before any comes back."""

    def __init__(
        self, games: Iterable[RankedGame], backend: Backend, random: np.random.Generator
    ) -> None:
        self._games = list(games)
        self._backend = backend
        self._random = random
        self._lock = threading.Lock()
        parts: dict[tuple[Size, int], list[NDArray[np.int32]]] = defaultdict(list)
        for index, game in enumerate(self._games):
            turns = np.arange(game.setup_stones, len(game.end.moves), dtype=np.int32)
            for color, rank in enumerate(game.ranks):
                own = turns[game.end.moves[turns] // WHITE_FLAG == color]
                if len(own):
                    rows = np.stack([np.full_like(own, index), own], 1)
                    parts[game.end.size, rank // _RANKS_PER_BAND].append(rows)
        self._bands = {key: random.permutation(np.concatenate(v)) for key, v in parts.items()}
        self._uses = dict.fromkeys(self._bands, 0)
        self.sizes = sorted({size for size, _ in self._bands})

    def __len__(self) -> int:
        return sum(map(len, self._bands.values()))

    def draw(self, size: Size, count: int) -> PlayedBatch:
        keys = [key for key in self._bands if key[0] == size]
        weights = np.array([len(self._bands[key]) for key in keys]) ** _RARITY_EXPONENT
        with self._lock:
            bands = self._random.choice(len(keys), count, p=weights / weights.sum())
            samples = [self._next_move(keys[band]) for band in bands]
            symmetries = self._random.integers(8, size=count).tolist()
        positions, moves, ranks = [], [], []
        for (game, turn), symmetry in zip(samples, symmetries, strict=True):
            color, move = divmod(int(game.end.moves[turn]), WHITE_FLAG)
            # Many records lack the komi, so the model is never told it.
            before = Position(size, 0, game.end.moves[:turn], color == 1)
            positions.append(before.transformed(symmetry))
            moves.append(symmetry_table(size, symmetry)[move])
            ranks.append(game.ranks[color])
        inputs = RankedInputs.of(
            self._backend.native.student_inputs(positions),
            torch.tensor(ranks).float(),
            torch.tensor([game.is_from_fox for game, _ in samples]).float(),
        )
        device = self._backend.device
        return PlayedBatch(inputs.to(device), torch.tensor(moves, device=device))

    def _next_move(self, band: tuple[Size, int]) -> tuple[RankedGame, int]:
        self._uses[band] += 1
        game, turn = self._bands[band][self._uses[band] % len(self._bands[band])]
        return self._games[game], turn


def policy_logits(student: Student, inputs: RankedInputs) -> Tensor:
    banned = functional.pad(inputs.planes[..., _BANNING_PLANES].amax(3).flatten(1) > 0, (0, 1))
    logits: Tensor = student(inputs).policy_logits
    return logits.masked_fill(banned, ILLEGAL_LOGIT)


class PeopleCourse:
    """Predicting a person's move from the position and their rank."""

    def __init__(
        self, training: PlayedMoves, validation: PlayedMoves, random: np.random.Generator
    ) -> None:
        self._training = training
        self._random = random
        self._held_out = [
            validation.draw(size, positions_in(20_000, size))
            for size in validation.sizes
            for _ in range(20)
        ]

    def next_size(self) -> Size:
        sizes = self._training.sizes
        return sizes[self._random.integers(len(sizes))]

    def gradient(self, student: Student, size: Size, count: int) -> Tensor:
        batch = self._training.draw(size, count)
        loss = functional.cross_entropy(policy_logits(student, batch.inputs), batch.moves)
        return gradient_of(loss, student)

    @torch.no_grad()
    def report(self, student: Student, thorough: bool) -> str:
        figures: dict[Size, list[list[float]]] = defaultdict(list)
        for batch in self._held_out[:: 1 if thorough else 2]:
            logits = policy_logits(student, batch.inputs)
            loss = functional.cross_entropy(logits, batch.moves)
            hits = (logits.argmax(1) == batch.moves).float().mean()
            figures[batch.inputs.size].append([float(loss), float(hits)])
        lines = [
            "  {}: loss {:.4f}, top move {:.4f}".format(size, *np.mean(rows, 0))
            for size, rows in figures.items()
        ]
        return "\n".join([f"{len(self._training)} positions", *lines])
