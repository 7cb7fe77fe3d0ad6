"""Games between people of known rank, from files of one SGF game a line, such as 9x9.sgfs.xz."""

from __future__ import annotations

import lzma
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..native import Native, RecordError
from ..position import Position

_ONE_DAN = 30


@dataclass(frozen=True)
class RankedGame:
    end: Position
    setup_stones: int
    """How many of its first moves were not played, but placed."""
    ranks: tuple[int, int]
    """Black's and White's, in steps above 30 kyu."""
    is_from_fox: bool


def part_of(sgf: bytes) -> str:
    """A tenth of all games are for "test", a twentieth for "validation", the rest "training"."""
    remainder = zlib.crc32(sgf.strip()) % 20
    return "test" if remainder % 10 == 0 else "validation" if remainder == 1 else "training"


def _rank(sgf: bytes, name: str) -> int:
    found = re.search(rb"%b\[(\d+)([kd])\]" % name.encode(), sgf)
    if not found:
        raise RecordError(f"{name} is not a rank such as 12k or 3d")
    return _ONE_DAN - int(found[1]) if found[2] == b"k" else _ONE_DAN - 1 + int(found[1])


def _read(native: Native, sgf: bytes) -> RankedGame:
    end = native.read_game(sgf)
    played = len(re.findall(rb";\s*[BW]\[", sgf))
    ranks = _rank(sgf, "BR"), _rank(sgf, "WR")
    return RankedGame(end, len(end.moves) - played, ranks, b"PC[Fox]" in sgf)


def read_ranked_games(native: Native, folder: Path, part: str) -> Iterator[RankedGame]:
    for path in sorted(folder.glob("*.sgfs.xz")):
        for line, sgf in enumerate(lzma.decompress(path.read_bytes()).splitlines(), 1):
            try:
                if sgf.strip() and part_of(sgf) == part:
                    yield _read(native, sgf)
            except RecordError as error:
                raise SystemExit(f"{path}:{line}: {error}") from error
