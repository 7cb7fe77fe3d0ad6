"""Labels positions while training runs, so that there are no shards to make or to carry."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterable
from functools import partial

import numpy as np

from ..batch import Batch
from ..labelling.feeders import Feeders
from ..sizes import SIZE_SHARES, Size, draw_size, positions_in, square
from .pool import Pool
from .source import Feedback

_HELD_OUT_SIZES = (square(9), square(13), square(19))
_HELD_OUT_BATCHES = 8
_BYTES_PER_POINT = 76


class FreshPositions:
    def __init__(
        self, feeders: Feeders, pool_bytes: int, most_uses: float, random: np.random.Generator
    ) -> None:
        """Training waits for labels rather than use each position over `most_uses` times.
        The feeders wait in turn while positions get under half as many uses."""
        self._feeders = feeders
        self._pool_bytes = pool_bytes
        self._most_uses = most_uses
        self._random = random
        self._pools: dict[Size, Pool] = {}
        # The newest batches wait here before they join the pool, and serve to measure the student.
        self._unseen: dict[Size, deque[Batch]] = defaultdict(deque)
        self._labelled = 0
        self._drawn = 0

    def next_size(self) -> Size:
        if 2 * self._drawn >= self._most_uses * self._labelled:
            self._take_in(waits=False)
        while self._drawn >= self._most_uses * self._labelled:
            self._take_in(waits=True)
        while (size := draw_size(self._random)) not in self._pools:
            pass
        return size

    def draw(self, size: Size, count: int) -> tuple[Batch, Feedback]:
        pool = self._pools[size]
        batch, rows = pool.draw(count)
        self._drawn += len(rows)
        return batch.transformed(int(self._random.integers(8))), partial(pool.note_errors, rows)

    def held_out(self, thorough: bool) -> Iterable[Batch]:
        return [batch for batches in self._unseen.values() for batch in batches]

    def refresh(self) -> int:
        return self._labelled

    def _take_in(self, waits: bool) -> None:
        for batch in self._feeders.labelled(waits):
            is_measured = batch.size in (*_HELD_OUT_SIZES, self._feeders.only_size)
            if not is_measured or batch.size not in self._pools:
                self._add(batch)
                continue
            unseen = self._unseen[batch.size]
            unseen.append(batch)
            if len(unseen) > _HELD_OUT_BATCHES:
                self._add(unseen.popleft())

    def _add(self, batch: Batch) -> None:
        size = batch.size
        if size not in self._pools:
            share = 1 if self._feeders.only_size else SIZE_SHARES[size]
            capacity = positions_in(int(self._pool_bytes * share / _BYTES_PER_POINT), size)
            self._pools[size] = Pool(batch, max(capacity, len(batch.labels)))
        self._pools[size].add(batch)
        self._labelled += len(batch.labels)
