"""Real games as starting points: files of one plain SGF game a line, such as 19x19.sgfs.xz."""

from __future__ import annotations

import lzma
import re
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from .position import WHITE_FLAG, Position

_STONES = re.compile(r"(?<![A-Z])A?([BW])((?:\[[a-s]{0,2}\])+)")
_IDENTIFYING_MOVES = 24


def parse_game(sgf: str) -> Position:
    """The final position of a record that has no variations or comments."""
    size_match, komi_match = re.search(r"SZ\[(\d+)\]", sgf), re.search(r"KM\[(-?[\d.]+)\]", sgf)
    size = int(size_match[1]) if size_match else 19
    moves = []
    for color, values in _STONES.findall(sgf):
        for point in values[1:-1].split("]["):
            index = (ord(point[1]) - 97) * size + ord(point[0]) - 97 if point else size * size
            moves.append(index + WHITE_FLAG * (color == "W"))
    komi = round(float(komi_match[1]) * 2) / 2 if komi_match else 0.5
    return Position(size, komi, np.array(moves, np.int16), bool(moves) and moves[-1] < WHITE_FLAG)


def _opening(game: Position) -> bytes:
    return bytes([game.size]) + game.moves[:_IDENTIFYING_MOVES].tobytes()


def load_games(folder: Path, size: int, excluded_files: Iterable[Path]) -> list[Position]:
    """The games of one size, less any that opens like an excluded one in any orientation."""
    path = folder / f"{size}x{size}.sgfs.xz"
    if not path.exists():
        return []
    excluded_games = [parse_game(file.read_text()) for file in excluded_files]
    excluded = {
        _opening(game.transformed(symmetry)) for game in excluded_games for symmetry in range(8)
    }
    with lzma.open(path, "rt") as lines:
        games = [parse_game(line) for line in lines]
    return [game for game in games if len(game.moves) > size and _opening(game) not in excluded]
