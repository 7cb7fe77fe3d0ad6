"""Fills a folder with shards. Several processes can share the work, and any can be stopped."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import islice
from pathlib import Path

import numpy as np

from .game_records import load_games
from .lines import Line, LineSource, ending, is_finished
from .position import Position
from .shards import is_held_out, shard_path, write_shard
from .teacher import Labels, Teacher

FIRST_SIEGE_SHARD = 800_000
"""From here to the endings, shards hold only attacks on big groups."""
FIRST_ENDING_SHARD = 900_000
"""Shards from this number on hold only the ends of real games."""

_ENDING_SIZE_CYCLE = (19, 9, 19)
_SIEGE_SIZE_CYCLE = (19, 19, 13, 19, 19, 9, 19, 13, 19, 19, 19)
# Each shard takes about the same time, so this cycle is also each size's share of the work.
_SIZE_CYCLE = (19, 9, 13, 19, 19, 9, 19, 13, 19, 0, 19, 9, 19, 13, 19, 19)
_OTHER_SIZES = (7, 11, 5, 15, 8, 6, 10, 17, 4, 12, 14, 3, 16, 18)
_POINTS_PER_SHARD = 3_000_000
_MOST_POSITIONS_PER_SHARD = 40_000
_POINTS_PER_BATCH = 12 * 19 * 19
_HELD_OUT_GAME_INTERVAL = 40


def shard_size(number: int) -> int:
    if number >= FIRST_ENDING_SHARD:
        return _ENDING_SIZE_CYCLE[number % len(_ENDING_SIZE_CYCLE)]
    if number >= FIRST_SIEGE_SHARD:
        return _SIEGE_SIZE_CYCLE[(number - FIRST_SIEGE_SHARD) % len(_SIEGE_SIZE_CYCLE)]
    cycle, step = divmod(number, len(_SIZE_CYCLE))
    return _SIZE_CYCLE[step] or _OTHER_SIZES[cycle % len(_OTHER_SIZES)]


def _batches(
    teacher: Teacher, start: Callable[[], Line], width: int, random: np.random.Generator
) -> Iterator[tuple[list[Position], Labels]]:
    lines = [start() for _ in range(width)]
    while True:
        positions = [line.position for line in lines]
        labels = teacher(positions)
        yield positions, labels
        lines = [
            line if line.advance(labels, index, random) else start()
            for index, line in enumerate(lines)
        ]


def _label_shard(teacher: Teacher, path: Path, number: int, games: Sequence[Position]) -> int:
    size, random = shard_size(number), np.random.default_rng([1, number])
    own_games = [
        game
        for index, game in enumerate(games)
        if (index % _HELD_OUT_GAME_INTERVAL == 0) == is_held_out(number)
    ]
    source = LineSource(teacher.native, size, own_games, len(games), random)
    start: Callable[[], Line] = source.siege if number >= FIRST_SIEGE_SHARD else source
    if number >= FIRST_ENDING_SHARD:
        finished = [game for game in own_games if is_finished(game)]
        if not finished:
            raise SystemExit(f"--endings: --games has no {size}x{size} game that ends in passes")
        start = partial(ending, finished, random)
    width = min(_POINTS_PER_BATCH // size**2, 64)
    wanted = min(_POINTS_PER_SHARD // size**2, _MOST_POSITIONS_PER_SHARD)
    batches = list(islice(_batches(teacher, start, width, random), wanted // width))
    positions = [position for batch, _ in batches for position in batch]
    write_shard(path, positions, [labels for _, labels in batches])
    return len(positions)


def label(
    teacher: Teacher,
    folder: Path,
    numbers: Sequence[int],
    games_folder: Path | None,
    excluded_files: Sequence[Path],
) -> None:
    """Writes those of the numbered shards that do not exist yet."""

    @cache
    def games(size: int) -> list[Position]:
        return load_games(games_folder, size, excluded_files) if games_folder else []

    folder.mkdir(parents=True, exist_ok=True)
    paths = {number: shard_path(folder, shard_size(number), number) for number in numbers}
    missing = {number: path for number, path in paths.items() if not path.exists()}
    for done, (number, path) in enumerate(missing.items(), 1):
        started = time.process_time()
        count = _label_shard(teacher, path, number, games(shard_size(number)))
        rate = count / (time.process_time() - started)
        print(f"{done}/{len(missing)} {path.name}: {count} positions, {rate:.0f}/s", flush=True)
