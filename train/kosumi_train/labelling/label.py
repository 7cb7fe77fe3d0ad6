"""Fills a folder with shards. Several processes can share the work, and any can be stopped."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from ..sizes import Size, oblong_in_turn, square, square_in_turn
from .doubts import doubt
from .duels import duel
from .game_records import GameCollection
from .lines import WHOLE_GAME_SHARE, WHOLE_GAME_SHARE_OF_ONE_SIZE, Line, Lines, LineSource
from .shards import is_held_out, shard_path, write_shard
from .teacher import Teacher

FIRST_OBLONG_SHARD = 500_000
"""From here to the doubts, shards are of oblong boards."""
FIRST_DOUBT_SHARD = 600_000
"""From here to the duels, shards hold only positions that the student is likely to misjudge."""
FIRST_DUEL_SHARD = 700_000
"""From here to the sieges, shards hold only Kosumi's play against the teacher."""
FIRST_SIEGE_SHARD = 800_000
"""From here to the endings, shards hold only attacks on big groups."""
FIRST_ENDING_SHARD = 900_000
"""Shards from this number on hold only the ends of real games."""

USUAL_SHARD_LENGTH = 8311
"""In positions on 19x19. A shard of a smaller board has about as many points."""

_DUEL_SIZE_CYCLE = (19, 19, 19, 13, 19, 19, 19, 19)
_ENDING_SIZE_CYCLE = (19, 9, 19)
_SIEGE_SIZE_CYCLE = (19, 19, 13, 19, 19, 9, 19, 13, 19, 19, 19)
_MOST_POSITIONS_PER_SHARD = 40_000
_POINTS_PER_BATCH = 12 * 19 * 19


def shard_size(number: int) -> Size:
    if number >= FIRST_ENDING_SHARD:
        return square(_ENDING_SIZE_CYCLE[number % len(_ENDING_SIZE_CYCLE)])
    if number >= FIRST_SIEGE_SHARD:
        return square(_SIEGE_SIZE_CYCLE[(number - FIRST_SIEGE_SHARD) % len(_SIEGE_SIZE_CYCLE)])
    if number >= FIRST_DUEL_SHARD:
        return square(_DUEL_SIZE_CYCLE[number % len(_DUEL_SIZE_CYCLE)])
    if number >= FIRST_DOUBT_SHARD:
        return square(19)
    if number >= FIRST_OBLONG_SHARD:
        return oblong_in_turn(number - FIRST_OBLONG_SHARD)
    return square_in_turn(number)


def _line_starter(number: int, source: LineSource, duellist: Path | None) -> Callable[[], Line]:
    if number >= FIRST_ENDING_SHARD:
        if not source.has_endings:
            raise SystemExit(f"--endings: --games has no {source.size} game that ends in passes")
        return source.ending
    if number >= FIRST_SIEGE_SHARD:
        return source.siege
    if number >= FIRST_DUEL_SHARD:
        return partial(duel, source, source.native.open_network(duellist))
    if number >= FIRST_DOUBT_SHARD:
        if not source.has_games:
            raise SystemExit(f"--doubts: --games has no {source.size} game")
        return partial(doubt, source, source.native.open_network(duellist))
    return source


def _label_shard(
    teacher: Teacher,
    path: Path,
    number: int,
    games: GameCollection,
    only_size: Size | None,
    duellist: Path | None,
    length: int,
) -> int:
    size, random = only_size or shard_size(number), np.random.default_rng([1, number])
    native = teacher.native
    own_games = games.of_size(size, is_held_out(number))
    share = WHOLE_GAME_SHARE_OF_ONE_SIZE if only_size else WHOLE_GAME_SHARE
    source = LineSource(native, size, own_games, random, whole_game_share=share)
    width = min(_POINTS_PER_BATCH // size.area, 64)
    batches = max(1, min(length * 19 * 19 // size.area, _MOST_POSITIONS_PER_SHARD) // width)
    positions, labels = [], []
    lines = Lines(_line_starter(number, source, duellist), width, random)
    for _ in range(batches):
        positions += lines.positions()
        labels.append(teacher(positions[-width:]))
        lines.advance(labels[-1])
    write_shard(path, positions, labels)
    return len(positions)


def label(
    teacher: Teacher,
    folder: Path,
    numbers: Sequence[int],
    games: GameCollection,
    only_size: Size | None = None,
    duellist: Path | None = None,
    length: int = USUAL_SHARD_LENGTH,
) -> None:
    """Writes those of the numbered shards that do not exist yet.

    `duellist` is the network that plays in duels and has the doubts, in place of the embedded one.
    It is read anew for each shard, so that an export during training takes effect.
    """
    folder.mkdir(parents=True, exist_ok=True)
    paths = {n: shard_path(folder, only_size or shard_size(n), n) for n in numbers}
    missing = {number: path for number, path in paths.items() if not path.exists()}
    for done, (number, path) in enumerate(missing.items(), 1):
        started = time.process_time()
        count = _label_shard(teacher, path, number, games, only_size, duellist, length)
        rate = count / (time.process_time() - started)
        print(f"{done}/{len(missing)} {path.name}: {count} positions, {rate:.0f}/s", flush=True)
