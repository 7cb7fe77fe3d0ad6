"""Which positions get labelled: lines of play in which the teacher's policy picks each move."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from ..batch import ILLEGAL_LOGIT, Labels
from ..native import Native
from ..position import WHITE_FLAG, Position
from ..sizes import Size

WHOLE_GAME_SHARE = 0.12
WHOLE_GAME_SHARE_OF_ONE_SIZE = 1.5
"""One size gets so many positions that the real games would be labelled over and over."""

_USUAL_KOMI = (7.5, 7.5, 7.0, 6.5, 6.5, 5.5, 0.5)
_BALANCED_SHARE = 0.6
_SEARCHED_SHARE = 0.2
"""Of the excursions, those that start at the end of a line from Kosumi's search."""
_SEARCH_PLAYOUTS = 20
_LONGEST_SIEGE = 8
_SIEGE_ATTEMPTS = 100
_SIEGE_MOVES = 2.5
_LATEST_UNFINISHED = 0.4
"""In moves for each point of the board."""


@dataclass
class Line:
    position: Position
    moves_left: int
    temperature: float
    wild_rate: float
    """How often a move comes from a nearly flat policy, as the search's side lines do."""
    rebalance_rate: float
    """How often komi is reset to make the game close, since a decided game teaches no win rate."""

    def advance(
        self,
        log_policy: NDArray[np.float32],
        lead: float,
        is_settled: bool,
        random: np.random.Generator,
    ) -> bool:
        """Plays one move. False when the line has ended."""
        self.moves_left -= 1
        position = self.position
        if self.moves_left <= 0 or (is_settled and random.random() < 0.3):
            return False
        move, believed_lead = self._chosen_move(log_policy, lead, random)
        passed_before = (position.moves[-1:] % WHITE_FLAG == position.pass_index).any()
        if move == position.pass_index and passed_before:
            return False
        if believed_lead is not None and random.random() < self.rebalance_rate:
            position = _balanced(position, believed_lead, random)
        self.position = position.after(move)
        return True

    def is_instructive(self, _ownership: Tensor, /) -> bool:
        """Whether to go on from a position in which the teacher sees this ownership."""
        return True

    def _chosen_move(
        self, log_policy: NDArray[np.float32], lead: float, random: np.random.Generator
    ) -> tuple[int, float | None]:
        """Also the mover's lead by which komi may be reset, if it may."""
        temperature = 3.5 if random.random() < self.wild_rate else self.temperature
        return _sample(log_policy, temperature, random), lead


class Lines:
    """Lines that advance side by side. One that ends gives its place to a new one."""

    def __init__(self, start: Callable[[], Line], count: int, random: np.random.Generator) -> None:
        self._start = start
        self._random = random
        self._lines = [start() for _ in range(count)]

    def positions(self) -> list[Position]:
        return [line.position for line in self._lines]

    def advance(self, labels: Labels) -> None:
        """Takes the labels of `positions()`."""
        policies, leads = labels.log_policy.numpy(), labels.lead.tolist()
        are_settled = (labels.ownership.abs().amin(1) > 0.9).tolist()
        for index, line in enumerate(self._lines):
            goes_on = line.is_instructive(labels.ownership[index]) and line.advance(
                policies[index], leads[index], are_settled[index], self._random
            )
            if not goes_on:
                self._lines[index] = self._start()


def _sample(
    log_policy: NDArray[np.float32], temperature: float, random: np.random.Generator
) -> int:
    scores = log_policy / temperature + random.gumbel(size=len(log_policy))
    return int(np.where(log_policy > ILLEGAL_LOGIT / 2, scores, -np.inf).argmax())


def _with_komi(position: Position, komi: float) -> Position:
    limit = position.size.area // 6 + 10
    return replace(position, komi=min(max(round(komi * 2) / 2, -limit), limit))


def _balanced(position: Position, lead: float, random: np.random.Generator) -> Position:
    black_lead = -lead if position.white_to_move else lead
    return _with_komi(
        position, position.komi + black_lead + random.normal(0, position.size.side / 6)
    )


def _opening(size: Size, random: np.random.Generator) -> Position:
    """Often the empty board; otherwise a handicap or a few scattered stones."""
    inner = np.arange(size.area).reshape(size.rows, size.columns)[2:-2, 2:-2].ravel()
    stones = random.permutation(inner).astype(np.int16)
    if random.random() < 0.15:
        stones = stones[: random.integers(2, int(size.side) // 2 + 2)]
    else:
        stones = stones[: random.integers(0, 5) * (random.random() < 0.6)]
        stones[1::2] += WHITE_FLAG
    white_to_move = len(stones) > 0 and bool(stones[-1] < WHITE_FLAG)
    return Position(size, float(random.choice(_USUAL_KOMI)), stones, white_to_move)


def _cut(game: Position, length: int, random: np.random.Generator) -> Position:
    if length < len(game.moves):
        white_to_move = bool(game.moves[length] >= WHITE_FLAG)
    else:
        white_to_move = bool(random.integers(2))
    position = Position(game.size, game.komi, game.moves[:length], white_to_move)
    return _with_komi(position.transformed(int(random.integers(8))), game.komi)


def _is_finished(game: Position) -> bool:
    return len(game.moves) > game.size.side and bool(
        (game.moves[-2:] % WHITE_FLAG == game.pass_index).all()
    )


class LineSource:
    """Mixes the teacher's own games with short excursions from real games and from Kosumi's."""

    def __init__(
        self,
        native: Native,
        size: Size,
        games: Sequence[Position],
        random: np.random.Generator,
        excursion_moves: float = 1.7,
        whole_game_share: float = WHOLE_GAME_SHARE,
    ) -> None:
        """`whole_game_share` is about how many positions come from the teacher's own games, for
        each one from an excursion."""
        self.native = native
        self.size = size
        self._games = games
        self._finished_games = [game for game in games if _is_finished(game)]
        self.random = random
        self._excursion_moves = excursion_moves
        self._whole_game_share = whole_game_share
        # A small collection would be labelled over and over.
        self._real_share = min(0.7, len(games) / 8000 + 0.1) if games else 0
        self._own_positions: list[Position] = []

    def __call__(self) -> Line:
        random, area = self.random, self.size.area
        # A whole game yields about as many positions as the board has points.
        if random.random() < self._whole_game_share * self._excursion_moves / area:
            temperature, wild_rate = random.uniform(0.6, 1.2), random.uniform(0, 0.1)
            rebalance_rate = float(random.choice([0.05, 0.15]))
            opening = _opening(self.size, random)
            return Line(opening, 2 * area, temperature, wild_rate, rebalance_rate)

        position = self._often_balanced(self._game_position())
        if random.random() < _SEARCHED_SHARE:
            position = self.native.searched_line(position, _SEARCH_PLAYOUTS, random)
        moves = int(random.geometric(1 / self._excursion_moves))
        return Line(position, moves, random.uniform(0.8, 1.6), 0.12, 0.5)

    @property
    def has_games(self) -> bool:
        return bool(self._games)

    @property
    def has_endings(self) -> bool:
        return bool(self._finished_games)

    def ending(self) -> Line:
        """A move or two from the end of a finished game, with its dead groups and sekis."""
        random = self.random
        game = self._finished_games[int(random.integers(len(self._finished_games)))]
        length = max(0, len(game.moves) - 1 - int(random.geometric(1 / 6)))
        position = replace(_cut(game, length, random), white_to_move=bool(random.integers(2)))
        return Line(position, int(random.geometric(1 / 3)), 1.5, 0.2, 0.8)

    def siege(self) -> Line:
        """A few moves from a position where the fate of a big group is in doubt."""
        random = self.random
        for _ in range(_SIEGE_ATTEMPTS):
            start = self._game_position()
            is_early = len(start.moves) < self.size.area / 4
            position = start if is_early else self.native.siege(start, _LONGEST_SIEGE, random)
            if len(position.moves) > len(start.moves):
                break
        position = self._often_balanced(position)
        return Line(position, int(random.geometric(1 / _SIEGE_MOVES)), 1.2, 0.12, 0.7)

    def unfinished_game(self) -> Position:
        """With most of its fights still to come."""
        game = self._game_position()
        length = int(self.random.integers(int(_LATEST_UNFINISHED * self.size.area) + 1))
        return self._often_balanced(_cut(game, min(length, len(game.moves)), self.random))

    def middle_game(self) -> Position:
        """From the later three quarters of a real game."""
        game = self._games[int(self.random.integers(len(self._games)))]
        last = len(game.moves)
        return _cut(game, int(self.random.integers(last // 4, last)), self.random)

    def balanced(self, position: Position, lead: float) -> Position:
        """With a komi that makes the game close, if the mover has this lead."""
        return _balanced(position, lead, self.random)

    def _game_position(self) -> Position:
        is_real = self.random.random() < self._real_share
        return self._real_position() if is_real else self._own_position()

    def _often_balanced(self, position: Position) -> Position:
        if self.random.random() >= _BALANCED_SHARE:
            return position
        return _balanced(position, self.native.own_lead(position), self.random)

    def _real_position(self) -> Position:
        """Often a game's last, where dead stones are learnt."""
        random = self.random
        game = self._games[int(random.integers(len(self._games)))]
        last = len(game.moves)
        return _cut(game, last if random.random() < 0.05 else int(random.integers(last)), random)

    def _own_position(self) -> Position:
        random = self.random
        if not self._own_positions:
            # Most games stop early, since their last moves are the least instructive.
            longest = int(self.size.area * random.uniform(0.4, 1.2)) + 1
            opening = _opening(self.size, random)
            game = self.native.own_game(opening, random.uniform(0.6, 1.1), longest, random)
            lengths = random.integers(len(game.moves) + 1, size=len(game.moves) // 5 + 1)
            self._own_positions = [_cut(game, int(length), random) for length in lengths]
        return self._own_positions.pop()
