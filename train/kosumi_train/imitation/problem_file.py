"""Problems and their first moves, from a table with tabs between its columns."""

from __future__ import annotations

import csv
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from ..position import WHITE_FLAG, Position
from ..sizes import square

_COLUMN_LETTERS = "ABCDEFGHJKLMNOPQRST"
_LARGEST_BOARD = len(_COLUMN_LETTERS)
_LIKENESS_OF_COPIES = 0.7
"""The books take problems from each other, and move or add a few stones."""


@dataclass(frozen=True)
class Problem:
    name: str
    position: Position
    answers: tuple[int, ...]

    @property
    def part(self) -> str:
        """A fifth of all problems are for "test", a tenth for "validation", the rest "training"."""
        remainder = int(hashlib.sha256(self.name.encode()).hexdigest(), 16) % 10
        return "test" if remainder % 5 == 0 else "validation" if remainder == 1 else "training"


def _index(vertex: str, size: int) -> int:
    column, row = _COLUMN_LETTERS.find(vertex[0].upper()), int(vertex[1:]) - 1
    if not (0 <= column < size and 0 <= row < size):
        raise ValueError(f"{vertex} is not on the board")
    return row * size + column


def _problem(row: dict[str, str]) -> Problem:
    size = int(row["size"])
    if not 2 <= size <= _LARGEST_BOARD:
        raise ValueError(f"the size must be from 2 to {_LARGEST_BOARD}, not {size}")
    black, white, answers = (
        [_index(vertex, size) for vertex in row[column].split()]
        for column in ("black", "white", "correct_first_moves")
    )
    stones = np.array(black + [index + WHITE_FLAG for index in white], np.int16)
    white_to_move = bool("BW".index(row["to_play"][:1].upper()))
    return Problem(row["id"], Position(square(size), 0, stones, white_to_move), tuple(answers))


def read_problems(path: Path) -> list[Problem]:
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", restval="")
        try:
            return [_problem(row) for row in rows]
        except KeyError as error:
            raise SystemExit(f"{path} has no column {error}") from error
        except (ValueError, csv.Error) as error:
            raise SystemExit(f"{path}:{rows.line_num}: {error}") from error


def _stones(problems: Sequence[Problem], symmetry: int) -> torch.Tensor:
    """(problem, the mover's stones and then the other side's), from the board's first corner."""
    stones = np.zeros((len(problems), 2, _LARGEST_BOARD, _LARGEST_BOARD), np.float32)
    for planes, problem in zip(stones, problems, strict=True):
        position = problem.position.transformed(symmetry)
        colors, indices = np.divmod(position.moves, WHITE_FLAG)
        planes[colors ^ position.white_to_move, *np.divmod(indices, position.size.columns)] = 1
    return torch.from_numpy(stones).flatten(1)


def unlike(problems: Sequence[Problem], others: Sequence[Problem]) -> list[Problem]:
    """Those that do not share most of their stones with any of `others`, however it is turned."""
    own = _stones(problems, 0)
    is_copy = torch.zeros(len(problems), dtype=torch.bool)
    for symmetry in range(8):
        theirs = _stones(others, symmetry)
        shared = own @ theirs.T
        in_either = own.sum(1)[:, None] + theirs.sum(1) - shared
        is_copy |= (shared >= _LIKENESS_OF_COPIES * in_either).any(1)
    return [problem for problem, copy in zip(problems, is_copy.tolist(), strict=True) if not copy]
