"""Which positions get labelled: lines of play in which the teacher's policy picks each move."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from .position import WHITE_FLAG, Position
from .teacher import ILLEGAL_LOGIT, Labels

_USUAL_KOMI = (7.5, 7.5, 7.0, 6.5, 6.5, 5.5, 0.5)


@dataclass
class Line:
    position: Position
    moves_left: int
    temperature: float
    wild_rate: float
    """How often a move comes from a nearly flat policy, as the search's side lines do."""
    rebalance_rate: float
    """How often komi is reset to make the game close, since a decided game teaches no win rate."""

    def advance(self, labels: Labels, index: int, random: np.random.Generator) -> bool:
        """Plays one move. False when the line has ended."""
        self.moves_left -= 1
        position = self.position
        is_settled = np.abs(labels.ownership[index]).min() > 0.9
        if self.moves_left <= 0 or (is_settled and random.random() < 0.3):
            return False
        temperature = 3.5 if random.random() < self.wild_rate else self.temperature
        move = _sample(labels.log_policy[index], temperature, random)
        passed_before = (position.moves[-1:] % WHITE_FLAG == position.pass_index).any()
        if move == position.pass_index and passed_before:
            return False
        if random.random() < self.rebalance_rate:
            black_lead = float(labels.lead[index]) * (-1 if position.white_to_move else 1)
            komi = position.komi + black_lead + random.normal(0, position.size / 6)
            position = _with_komi(position, komi)
        self.position = position.after(move)
        return True


def _sample(
    log_policy: NDArray[np.float32], temperature: float, random: np.random.Generator
) -> int:
    scores = log_policy / temperature + random.gumbel(size=len(log_policy))
    return int(np.where(log_policy > ILLEGAL_LOGIT / 2, scores, -np.inf).argmax())


def _with_komi(position: Position, komi: float) -> Position:
    limit = position.size**2 // 6 + 10
    return replace(position, komi=min(max(round(komi * 2) / 2, -limit), limit))


def self_play(size: int, random: np.random.Generator) -> Line:
    """A whole game, sometimes from a handicap or from a few scattered stones."""
    inner = [row * size + column for row in range(2, size - 2) for column in range(2, size - 2)]
    stones = random.permutation(inner).astype(np.int16)
    if random.random() < 0.15:
        stones = stones[: random.integers(2, size // 2 + 2)]
    else:
        stones = stones[: random.integers(0, 5) * (random.random() < 0.6)]
        stones[1::2] += WHITE_FLAG
    white_to_move = len(stones) > 0 and bool(stones[-1] < WHITE_FLAG)
    position = Position(size, float(random.choice(_USUAL_KOMI)), stones, white_to_move)
    temperature, wild_rate = random.uniform(0.6, 1.3), random.uniform(0, 0.1)
    return Line(
        position, 2 * size * size, temperature, wild_rate, float(random.choice([0, 0.05, 0.15]))
    )


def excursion(game: Position, random: np.random.Generator) -> Line:
    """A few moves away from a real game, often from its end, where dead stones are learnt."""
    from_end = random.random() < 0.08
    length = len(game.moves) if from_end else int(random.integers(len(game.moves) + 1))
    if length < len(game.moves):
        white_to_move = bool(game.moves[length] >= WHITE_FLAG)
    else:
        white_to_move = bool(random.integers(2))
    position = Position(game.size, game.komi, game.moves[:length], white_to_move)
    position = _with_komi(position.transformed(int(random.integers(8))), game.komi)
    moves = int(random.geometric(1 / 6 if from_end else 1 / 3))
    return Line(position, moves, random.uniform(0.8, 1.6), 0.12, 0.5)


def is_finished(game: Position) -> bool:
    return len(game.moves) > game.size and bool(
        (game.moves[-2:] % WHITE_FLAG == game.pass_index).all()
    )


def ending(games: Sequence[Position], random: np.random.Generator) -> Line:
    """A move or two from the end of a finished game, with its dead groups and sekis."""
    game = games[int(random.integers(len(games)))]
    length = max(0, len(game.moves) - 1 - int(random.geometric(1 / 6)))
    position = Position(game.size, game.komi, game.moves[:length], bool(random.integers(2)))
    position = _with_komi(position.transformed(int(random.integers(8))), game.komi)
    return Line(position, int(random.geometric(1 / 3)), 1.5, 0.2, 0.8)


def new_line(
    size: int, games: Sequence[Position], collection_size: int, random: np.random.Generator
) -> Line:
    """An excursion from one of `games`, or self-play. A small collection gets a small share."""
    real_share = min(0.8, collection_size / 8000 + 0.1) if games else 0
    # A self-play game yields about size * size positions and an excursion about three.
    real_odds, self_play_odds = real_share / 3, (1 - real_share) / (size * size)
    if random.random() * (real_odds + self_play_odds) < real_odds:
        return excursion(games[int(random.integers(len(games)))], random)
    return self_play(size, random)
